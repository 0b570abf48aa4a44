"""Starts a translation, brings it up to date with en.po, and takes in a translator's lines."""

import po

TWO_FORMS = "nplurals=2; plural=(n != 1);"
ONE_FORM = "nplurals=1; plural=0;"
ZERO_IS_SINGULAR = "nplurals=2; plural=(n > 1);"
RUSSIAN_FORMS = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
RUSSIAN_LETTERS = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
# How a new file's header starts out. It can be edited like any other.
HEADERS = {
    "fr": {"Plural-Forms": ZERO_IS_SINGULAR},
    "ja": {"Plural-Forms": ONE_FORM, "X-Font": "@fontsource/zen-maru-gothic@5.3.1"},
    "ru": {"Plural-Forms": RUSSIAN_FORMS, "X-Alphabet": RUSSIAN_LETTERS + RUSSIAN_LETTERS.upper()},
    "zh-Hans": {"Plural-Forms": ONE_FORM, "X-Font": "@fontsource/noto-sans-sc@5.3.1"},
}


def updated(path, english):
    """The translation with en.po's messages, order and notes. One whose English has changed is kept, as fuzzy."""
    if path.exists():
        catalogue = po.read(path)
    else:
        header = {**english.header, "Language": path.stem, "Plural-Forms": TWO_FORMS, **HEADERS.get(path.stem, {})}
        catalogue = po.Catalogue(header, [], {})
    earlier, catalogue.messages = catalogue.messages, {}
    for key, source in english.messages.items():
        old = earlier.get(key, po.Message(source.english, []))
        count = catalogue.plural_forms() if source.is_plural() else 1
        forms = (old.forms + [""] * count)[:count]
        is_fuzzy = any(forms) and (old.is_fuzzy or old.english != source.english)
        catalogue.messages[key] = po.Message(source.english, forms, source.notes, old.remarks, is_fuzzy)
    return catalogue


def as_line(forms):
    return "|".join(forms).replace("\n", "\\n")


def to_do(catalogue):
    """What is missing or stale, as the lines that `fill` takes, with the English in place of the translation."""
    for key, message in catalogue.messages.items():
        if message.is_fuzzy or not message.is_translated():
            yield from (f"# {note}" for note in message.notes)
            if any(message.forms):
                yield f"# It was: {as_line(message.forms)}"
            yield f"{key}={as_line(message.english)}"


def fill(catalogue, lines):
    """Takes in lines of `key=text`, and gives the faults of those that it could not take."""
    for line in lines:
        if not line.strip() or line.startswith("#"):
            continue
        key, _, text = line.rstrip("\r\n").partition("=")
        message = catalogue.messages.get(key)
        # A no-break space cannot be seen, so it can be written as an underscore after a backslash.
        forms = text.replace("\\n", "\n").replace("\\_", "\u00a0").split("|")
        if message is None:
            yield f"{key}: en.po has no such message"
        elif len(forms) != len(message.forms):
            yield f"{key}: it needs {len(message.forms)} forms, and has {len(forms)}"
        else:
            message.forms, message.is_fuzzy = forms, False
