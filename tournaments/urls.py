from django.urls import path

from .views import creating, event, organising, sharing, strip, tables

urlpatterns = [
    path("", creating.tournaments, name="tournaments"),
    path("length/", creating.length, name="tournament_length"),
    path("strip/", strip.news, name="tournament_strip"),
    path("tables/<slug:code>/", tables.tournament_of, name="tournament_of_table"),
    path("tables/<slug:code>/standings/", tables.standings, name="table_standings"),
    path("<slug:code>/", event.tournament, name="tournament"),
    path("<slug:code>/frame/", event.frame, name="tournament_frame"),
    path("<slug:code>/people/", organising.people, name="tournament_people"),
    path("<slug:code>/screen/", sharing.screen, name="tournament_screen"),
    path("<slug:code>/screen/frame/", sharing.screen_frame, name="tournament_screen_frame"),
    path("<slug:code>/qr.svg", sharing.qr_code, name="tournament_qr_code"),
    path("<slug:code>/calendar.ics", sharing.calendar, name="tournament_calendar"),
]
