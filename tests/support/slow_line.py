"""A long way over the internet: a relay that passes everything on late. Not every kernel has netem.

Run it as `python slow_line.py ADDRESS PORT TARGET_PORT SECONDS`, where SECONDS is the delay each way.
"""

import asyncio
import sys
from contextlib import suppress


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: float) -> None:
    loop = asyncio.get_running_loop()
    with suppress(OSError):
        while data := await reader.read(65_536):
            loop.call_later(delay, writer.write, data)
    await asyncio.sleep(delay)
    writer.close()


async def _relay(address: str, port: int, target: int, delay: float) -> None:
    async def connect(near_reader: asyncio.StreamReader, near_writer: asyncio.StreamWriter) -> None:
        # The handshake of TCP takes a round trip too.
        await asyncio.sleep(2 * delay)
        far_reader, far_writer = await asyncio.open_connection(address, target)
        await asyncio.gather(_carry(near_reader, far_writer, delay), _carry(far_reader, near_writer, delay))

    await (await asyncio.start_server(connect, address, port)).serve_forever()


if __name__ == "__main__":
    asyncio.run(_relay(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])))
