"""The light and dark colours, of the window and of what is drawn."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
    dark: bool
    window: str
    surface: str
    hover: str
    border: str
    line: str
    text: str
    muted: str
    accent: str
    accent_soft: str
    danger: str
    danger_soft: str
    warning: str
    warning_soft: str
    good: str
    good_soft: str


LIGHT = Colours(
    dark=False,
    window="#f2f4f7",
    surface="#ffffff",
    hover="#e9edf2",
    border="#d3d9e1",
    line="#7b8696",
    text="#1b2430",
    muted="#5f6b7a",
    accent="#1f62c4",
    accent_soft="#e2edfc",
    danger="#b4232c",
    danger_soft="#fdeaea",
    warning="#8a5a00",
    warning_soft="#fff4d6",
    good="#1b7347",
    good_soft="#e2f4e9",
)
DARK = Colours(
    dark=True,
    window="#15191f",
    surface="#1d232b",
    hover="#2a323d",
    border="#384250",
    line="#8592a3",
    text="#e4e9f0",
    muted="#9aa7b6",
    accent="#72aaf7",
    accent_soft="#233853",
    danger="#ff8e8e",
    danger_soft="#472628",
    warning="#f0c36a",
    warning_soft="#40351a",
    good="#6fd39b",
    good_soft="#1d3b2c",
)
