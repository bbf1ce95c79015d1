"""Zips files with Python's own zipfile: every other one deflated, with 64-bit sizes."""

import base64
import io
import json
import sys
import zipfile


def main() -> None:
    files: dict[str, str] = json.load(sys.stdin)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for at, (name, data) in enumerate(files.items()):
            is_deflated = at % 2 == 0
            archive.compression = zipfile.ZIP_DEFLATED if is_deflated else zipfile.ZIP_STORED
            with archive.open(name, "w", force_zip64=is_deflated) as member:
                member.write(base64.b64decode(data))
    json.dump(base64.b64encode(buffer.getvalue()).decode(), sys.stdout)


if __name__ == "__main__":
    main()
