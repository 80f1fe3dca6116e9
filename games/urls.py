from django.urls import path

from .views import guide, home, leaderboard, profiles, rooms, your_data

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play_now, name="play_now"),
    path("join/", home.join, name="join"),
    path("quick-play/", home.enter_quick_play, name="quick_play"),
    path("watch/", home.watch, name="watch"),
    path("guide/", guide.guide, name="guide"),
    path("leaderboard/", leaderboard.leaderboard, name="leaderboard"),
    path("players/<int:user_id>/", profiles.public, name="player"),
    path("accounts/profile/", profiles.own, name="profile"),
    path("accounts/history/", profiles.history, name="history"),
    path("accounts/ledger/", profiles.entries, name="ledger"),
    path("accounts/download/", your_data.download, name="download_data"),
    path("accounts/delete/", your_data.delete, name="delete_account"),
    path("rooms/", home.create_room, name="create_room"),
    path("rooms/<slug:code>/", rooms.room, name="room"),
    path("rooms/<slug:code>/frame/", rooms.frame, name="frame"),
    path("rooms/<slug:code>/qr.svg", rooms.qr_code, name="qr_code"),
    path("rooms/<slug:code>/bots/", rooms.play_bots_instead, name="play_bots_instead"),
    path("rooms/<slug:code>/sit/", rooms.take_seat, name="take_seat"),
    path("rooms/<slug:code>/look/", rooms.change_look, name="change_look"),
    path("rooms/<slug:code>/leave/", rooms.leave, name="leave"),
]
