"""Check the GitHub workflow with conda-forge's actionlint."""

import asyncio
import subprocess
import sys
from tempfile import TemporaryDirectory

import rattler


async def install(prefix: str) -> None:
    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["actionlint=1.7.12"], virtual_packages=machine)
    await rattler.install(records, prefix, show_progress=False)


with TemporaryDirectory() as folder:
    asyncio.run(install(folder))
    sys.exit(subprocess.call([f"{folder}/bin/actionlint"]))
