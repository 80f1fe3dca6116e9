from django.urls import path

from . import views

urlpatterns = [
    path("", views.challenges, name="challenges"),
    path("<slug:key>/", views.play, name="play_challenge"),
]
