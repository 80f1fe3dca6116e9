from django.urls import path

from .views import guide, home, rooms

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play_now, name="play_now"),
    path("join/", home.join, name="join"),
    path("quick-play/", home.enter_quick_play, name="quick_play"),
    path("watch/", home.watch, name="watch"),
    path("guide/", guide.guide, name="guide"),
    path("rooms/", home.create_room, name="create_room"),
    path("rooms/<slug:code>/", rooms.room, name="room"),
    path("rooms/<slug:code>/frame/", rooms.frame, name="frame"),
    path("rooms/<slug:code>/qr.svg", rooms.qr_code, name="qr_code"),
    path("rooms/<slug:code>/bots/", rooms.play_bots_instead, name="play_bots_instead"),
    path("rooms/<slug:code>/sit/", rooms.take_seat, name="take_seat"),
    path("rooms/<slug:code>/look/", rooms.change_look, name="change_look"),
    path("rooms/<slug:code>/leave/", rooms.leave, name="leave"),
]
