"""Reads and writes the catalogue's .po files, whose messages go by their msgctxt."""

import json
import re
from dataclasses import dataclass, field


@dataclass
class Message:
    english: list  # The msgid, and the msgid_plural if there is one.
    forms: list
    notes: list = field(default_factory=list)  # The "#." lines, which en.po has for translators.
    remarks: list = field(default_factory=list)  # The "# " lines, which are a translator's own.
    is_fuzzy: bool = False

    def is_plural(self):
        return len(self.english) > 1

    def is_translated(self):
        return bool(self.forms) and all(self.forms)


@dataclass
class Catalogue:
    header: dict
    remarks: list
    messages: dict

    def plural_forms(self):
        return int(re.search(r"nplurals *= *(\d+)", self.header["Plural-Forms"])[1])


def placeholders(text):
    return set(re.findall(r"\{([a-z_]+)\}", text))


def entries(text):
    """Each entry's comments, and its fields by keyword."""
    comments, fields, keyword = [], {}, ""
    for line in filter(None, map(str.strip, text.split("\n"))):
        if keyword.startswith("msgstr") and not line.startswith(('"', "msgstr")):
            yield comments, fields
            comments, fields, keyword = [], {}, ""
        if line.startswith("#"):
            comments.append(line)
            continue
        if not line.startswith('"'):
            keyword, line = line.split(None, 1)
        fields[keyword] = fields.get(keyword, "") + json.loads(line, strict=False)
    if fields:
        yield comments, fields


def read(path):
    catalogue = Catalogue({}, [], {})
    for comments, fields in entries(path.read_text(encoding="utf-8")):
        remarks = [line for line in comments if line == "#" or line.startswith("# ")]
        if "msgctxt" not in fields and not fields["msgid"]:
            catalogue.header = dict(re.findall(r"^([\w-]+): *(.*)$", fields["msgstr"], re.MULTILINE))
            catalogue.remarks = remarks
            continue
        key = fields.get("msgctxt", fields["msgid"])
        if key in catalogue.messages:
            raise ValueError(f"two messages have the key {key}")
        catalogue.messages[key] = Message(
            english=[text for keyword, text in fields.items() if keyword.startswith("msgid")],
            forms=[text for keyword, text in fields.items() if keyword.startswith("msgstr")],
            notes=[line[2:].strip() for line in comments if line.startswith("#.")],
            remarks=remarks,
            is_fuzzy=any(line.startswith("#,") and "fuzzy" in line for line in comments),
        )
    return catalogue


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


def write(path, catalogue):
    lines = [*catalogue.remarks, 'msgid ""', 'msgstr ""']
    lines += [quoted(f"{name}: {value}\n") for name, value in catalogue.header.items()]
    for key, message in catalogue.messages.items():
        lines += ["", *message.remarks, *(f"#. {note}" for note in message.notes)]
        if message.is_fuzzy:
            lines.append("#, fuzzy")
        lines += [f"msgctxt {quoted(key)}", f"msgid {quoted(message.english[0])}"]
        if message.is_plural():
            lines.append(f"msgid_plural {quoted(message.english[1])}")
            lines += [f"msgstr[{index}] {quoted(form)}" for index, form in enumerate(message.forms)]
        else:
            lines.append(f"msgstr {quoted(message.forms[0])}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
