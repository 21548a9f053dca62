"""All that online players can say to each other."""

from ..locales import N_

REACTIONS = {
    "hello": ("👋", N_("Hello!")),
    "nice": ("👍", N_("Nice move!")),
    "oops": ("😮", N_("Oops!")),
    "thanks": ("🤝", N_("Good game!")),
}
