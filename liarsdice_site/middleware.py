from collections.abc import Awaitable, Callable
from typing import Any

from csp.decorators import csp_replace
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.decorators import async_only_middleware
from django.views.decorators.clickjacking import xframe_options_exempt

Handler = Callable[[HttpRequest], Awaitable[Any]]
SyncHandler = Callable[[HttpRequest], HttpResponseBase]


@async_only_middleware
def whole_files(get_response: Handler) -> Handler:
    """Hands static files to GZipMiddleware in one piece.

    Django gzips each chunk of an async stream apart, and Chromium reads only the first.
    """

    async def middleware(request: HttpRequest) -> Any:
        response = await get_response(request)
        if not isinstance(response, FileResponse):
            return response
        content = b"".join([chunk async for chunk in response])
        return HttpResponse(content, status=response.status_code, headers=response.headers)

    return middleware


def framed_without_cookies(get_response: SyncHandler) -> SyncHandler:
    """Any site may frame what is under /embed/, because nothing there knows who is logged in.

    It is middleware so that the two go together for every such address, error pages included.
    """
    framable = csp_replace({"frame-ancestors": None})(xframe_options_exempt(get_response))

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/embed/"):
            return get_response(request)
        request.COOKIES = {}
        response: HttpResponseBase = framable(request)
        response.cookies.clear()
        return response

    return middleware
