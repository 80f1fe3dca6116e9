"""Compresses each WebSocket message by itself, so that an idle socket holds no zlib state.

Daphne leaves compression off. Autobahn's own keeps about 300 kB for each socket.
"""

import zlib
from functools import lru_cache
from typing import Any

from autobahn.websocket import compress


class StatelessDeflate(compress.PerMessageDeflate):  # type: ignore[misc]
    """Daphne hands over each message in one piece, so there is nothing to start or to end."""

    def start_compress_message(self) -> None:
        pass

    def compress_message_data(self, data: bytes) -> bytes:
        return _deflate(data, self.server_max_window_bits)

    def end_compress_message(self) -> bytes:
        return b""

    def end_decompress_message(self) -> None:
        super().end_decompress_message()
        self._decompressor = None


# A table's spectators are all sent the same message, one after another.
@lru_cache(maxsize=8)
def _deflate(message: bytes, window_bits: int) -> bytes:
    compressor = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=-window_bits)
    # RFC 7692 leaves off the four bytes that end every flush.
    return (compressor.compress(message) + compressor.flush(zlib.Z_SYNC_FLUSH))[:-4]


# Autobahn looks the class up here for each socket.
compress.PERMESSAGE_COMPRESSION_EXTENSION["permessage-deflate"]["PMCE"] = StatelessDeflate


def accept(offers: list[Any]) -> compress.PerMessageDeflateOfferAccept | None:
    """Choose among the kinds of compression that a browser offers."""
    for offer in offers:
        if isinstance(offer, compress.PerMessageDeflateOffer):
            return compress.PerMessageDeflateOfferAccept(
                offer, request_no_context_takeover=True, no_context_takeover=True
            )
    return None
