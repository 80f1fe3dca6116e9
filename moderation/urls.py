from django.urls import path

from . import views

urlpatterns = [
    path("report/", views.report, name="report"),
    path("report/sent/", views.reported, name="reported"),
]
