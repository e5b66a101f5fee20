"""Blends pictures and colours onto surfaces. Every picture with alpha has it premultiplied."""

from __future__ import annotations

import pygame
from pygame import Surface

from tombtumble.drawing.shapes import Colour


def blend(surface: Surface, picture: Surface, corner: tuple[int, int], alpha: float = 1) -> None:
    if not picture.get_masks()[3]:  # it is opaque
        picture.set_alpha(round(255 * alpha) if alpha < 1 else None)
        surface.blit(picture, corner)
        return
    if alpha < 1:
        seen = picture.get_rect(topleft=corner).clip(surface.get_clip())
        faded = Surface(seen.size, pygame.SRCALPHA)
        faded.fill((max(0, round(255 * alpha)),) * 4)
        faded.blit(picture, (corner[0] - seen.x, corner[1] - seen.y), None, pygame.BLEND_RGBA_MULT)
        picture, corner = faded, seen.topleft
    surface.blit(picture, corner, special_flags=pygame.BLEND_PREMULTIPLIED)


def cover(surface: Surface, area: pygame.Rect, colour: Colour) -> None:
    """Lays a colour over an area. If it is see-through, two fills take half as long as a blend."""
    if colour[3] == 255:
        surface.fill(colour, area)
    elif area:
        surface.fill((255 - colour[3],) * 4, area, pygame.BLEND_RGBA_MULT)
        surface.fill(pygame.Color(colour).premul_alpha(), area, pygame.BLEND_RGBA_ADD)
