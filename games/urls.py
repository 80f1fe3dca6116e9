from django.urls import include, path

from .views import (
    deletion,
    downloads,
    embeds,
    guide,
    home,
    leaderboard,
    profiles,
    replays,
    retries,
    rooms,
    sharing,
)

# Any site may frame these, and they get no cookies.
embed = [
    path("", embeds.start, name="embed"),
    path("game/", embeds.game, name="embed_game"),
    path("game/frame/", embeds.frame, name="embed_frame"),
    path("game/leave/", embeds.leave, name="embed_leave"),
    path("replays/<slug:code>/", replays.replay, {"embedded": True}, name="embed_replay"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play_now, name="play_now"),
    path("join/", home.join, name="join"),
    path("quick-play/", home.enter_quick_play, name="quick_play"),
    path("watch/", home.watch, name="watch"),
    path("guide/", guide.guide, name="guide"),
    path("leaderboard/", leaderboard.leaderboard, name="leaderboard"),
    path("players/<int:user_id>/", profiles.public, name="player"),
    path("players/<int:user_id>/games/", profiles.public_history, name="public_history"),
    path("accounts/profile/", profiles.own, name="profile"),
    path("accounts/history/", profiles.history, name="history"),
    path("accounts/ledger/", profiles.entries, name="ledger"),
    path("accounts/download/", downloads.your_data, name="download_data"),
    path("accounts/download/records/", downloads.your_records, name="download_records"),
    path("accounts/delete/", deletion.delete, name="delete_account"),
    path("rooms/", home.create_room, name="create_room"),
    path("rooms/<slug:code>/", rooms.room, name="room"),
    path("rooms/<slug:code>/frame/", rooms.frame, name="frame"),
    path("rooms/<slug:code>/qr.svg", rooms.qr_code, name="qr_code"),
    path("rooms/<slug:code>/bots/", rooms.play_bots_instead, name="play_bots_instead"),
    path("rooms/<slug:code>/sit/", rooms.take_seat, name="take_seat"),
    path("rooms/<slug:code>/look/", rooms.change_look, name="change_look"),
    path("rooms/<slug:code>/leave/", rooms.leave, name="leave"),
    path("replays/<slug:code>/", replays.replay, name="replay"),
    path("replays/<slug:code>/review/", replays.review, name="review"),
    path("replays/<slug:code>/try/<int:step>/", retries.try_again, name="try_again"),
    path("replays/<slug:code>/record.json", replays.record, name="record"),
    path("replays/<slug:code>/share/", sharing.add_to_your_site, name="share_replay"),
    path("share/", sharing.add_to_your_site, name="share"),
    path("oembed/", sharing.oembed, name="oembed"),
    path("embed/", include(embed)),
]
