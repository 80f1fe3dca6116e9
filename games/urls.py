from django.urls import path

from .views import guide, home, rooms

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play_now, name="play_now"),
    path("join/", home.join, name="join"),
    path("guide/", guide.guide, name="guide"),
    path("rooms/", rooms.create, name="create_room"),
    path("rooms/<slug:code>/", rooms.room, name="room"),
    path("rooms/<slug:code>/frame/", rooms.frame, name="frame"),
    path("rooms/<slug:code>/sit/", rooms.take_seat, name="take_seat"),
    path("rooms/<slug:code>/look/", rooms.change_look, name="change_look"),
    path("rooms/<slug:code>/leave/", rooms.leave, name="leave"),
]
