from django import template

from games.rendering import art, words

register = template.Library()

register.simple_tag(art.die, name="die")
register.simple_tag(art.chip, name="chip")
register.simple_tag(art.icon, name="icon")
register.filter("in_words", words.bid)
