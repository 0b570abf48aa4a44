"""Finds what is wrong with a translation, short of how it fits the screen."""

import gettext
import re
import subprocess

import glyphs
import po


def lone_forms(catalogue):
    """The plural forms that only one count leads to. Such a form may spell its count out."""
    rule = gettext.c2py(catalogue.header["Plural-Forms"].split("plural=")[1].rstrip("; "))
    chosen = [rule(count) for count in range(200)]
    return {form for form in chosen if chosen.count(form) == 1}


def wrong_placeholders(source, message, lone):
    needed = po.placeholders(" ".join(source.english))
    known = needed | {"count"} if source.is_plural() else needed
    optional = po.placeholders(" ".join(re.findall(r"May leave out \{\w+\}", " ".join(source.notes))))
    for index, form in enumerate(message.forms):
        used = po.placeholders(form)
        spelt_out = {"count"} if source.is_plural() and index in lone else set()
        for name in sorted(used - known):
            yield f"wrong placeholder: the English has no {{{name}}}"
        for name in sorted(needed - used - optional - spelt_out):
            yield f"wrong placeholder: {{{name}}} is left out"
        if form.count("{") - len(re.findall(r"\{[a-z_]+\}", form)) > source.english[0].count("{ "):
            yield "wrong placeholder: a brace opens none"


def message_faults(key, source, message, forms, lone):
    if message is None or not message.is_translated():
        yield "missing"
    elif message.is_fuzzy or message.english != source.english:
        yield "stale: the English has changed"
    elif source.is_plural() and len(message.forms) != forms:
        yield f"it needs {forms} plural forms"
    elif re.search(r"[\x00-\x09\x0b-\x1f]", "".join(message.forms)):
        yield "it has a control character"
    elif key == "date.first-weekday" and not re.fullmatch("[1-7]", message.forms[0]):
        yield "it must be a digit from 1 to 7"
    else:
        yield from wrong_placeholders(source, message, lone)


def faults(path, english):
    syntax = subprocess.run(["msgfmt", "--check", "--output-file=-", path], capture_output=True, check=False)
    if syntax.returncode != 0:
        yield syntax.stderr.decode(errors="replace").strip()
        return
    catalogue = po.read(path)
    forms, lone = catalogue.plural_forms(), lone_forms(catalogue)
    for key, source in english.messages.items():
        for fault in message_faults(key, source, catalogue.messages.get(key), forms, lone):
            yield f"{key}: {fault}"
    for key in catalogue.messages:
        if key not in english.messages:
            yield f"{key}: extra: en.po has no such message"
    for font, needed in glyphs.needs(path, catalogue).items():
        lacking = needed - glyphs.in_font(font)
        if lacking:
            yield f"missing glyphs in {font.name}: {''.join(sorted(lacking))} (run `translate font {path.stem}`)"
