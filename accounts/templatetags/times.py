from django import template

from accounts import times

register = template.Library()

register.filter("local", times.element)
register.filter("with_local_times", times.with_elements)
