from collections.abc import Awaitable, Callable
from typing import Any

from django.http import FileResponse, HttpRequest, HttpResponse
from django.utils.decorators import async_only_middleware

Handler = Callable[[HttpRequest], Awaitable[Any]]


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
