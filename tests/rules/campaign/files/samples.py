"""One small posse, as a table and as the members that it stands for."""

import csv
import io
import zipfile

import openpyxl
import pytest

from rules.campaign.files import read_posse
from rules.campaign.roster import Member
from rules.errors import InvalidInputError
from rules.figures import Figure

TABLE = [
    ["name", "class", "role", "weapons", "accuracy", "traits", "horse", "bounty"],
    ["Inés Barlow", "Expert", "leader; A-list", "Schofield; Winchester", 1, "Hardy", True, 25],
    ["Pike, the Elder", "Practised", None, "Sabre", 0, None, False, None],
]
SHEET = "xl/worksheets/sheet1.xml"


def member(name="Lou", grade="greenhorn", **fields):
    figure = {key: fields.pop(key) for key in list(fields) if key in Figure.model_fields}
    return Member(figure=Figure(name=name, grade=grade, **figure), **fields)


GANG = [
    member(
        "Inés Barlow",
        "expert",
        roles=["leader", "a-list"],
        weapons=["schofield", "winchester"],
        accuracy=1,
        traits=["hardy"],
        horse=True,
        bounty=25,
    ),
    member("Pike, the Elder", "practised", weapons=["sabre"]),
]


def as_csv(rows=TABLE, **dialect):
    file = io.StringIO()
    csv.writer(file, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return file.getvalue()


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in (sheets or {"Gang": TABLE}).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part, method)
    return file.getvalue()


def read(content, filename="gang.csv"):
    return read_posse(filename, content.encode() if isinstance(content, str) else content)


def refusal(content):
    with pytest.raises(InvalidInputError) as caught:
        read(content)
    return str(caught.value)
