"""The calls that the box makes into Pango, cairo and fontconfig, with their C types."""

import ctypes
from ctypes import c_char_p, c_double, c_int, c_uint, c_void_p
from functools import cache

SCALE = 1024  # of Pango's units in a pixel
SEMIBOLD = 600
ALPHA_ONLY = 2  # cairo's A8


class Rectangle(ctypes.Structure):
    _fields_ = (("x", c_int), ("y", c_int), ("width", c_int), ("height", c_int))


class Attribute(ctypes.Structure):
    _fields_ = (("kind", c_void_p), ("start", c_uint), ("end", c_uint))  # in bytes


_OBJECT = c_void_p
# Each one's result, and then its arguments.
_CALLS = {
    "FcConfigAppFontAddFile": (c_int, _OBJECT, c_char_p),
    "cairo_create": (_OBJECT, _OBJECT),
    "cairo_destroy": (None, _OBJECT),
    "cairo_image_surface_create_for_data": (_OBJECT, c_void_p, c_int, c_int, c_int, c_int),
    "cairo_move_to": (None, _OBJECT, c_double, c_double),
    "cairo_surface_destroy": (None, _OBJECT),
    "g_object_unref": (None, _OBJECT),
    "pango_attr_family_new": (ctypes.POINTER(Attribute), c_char_p),
    "pango_attr_list_insert": (None, _OBJECT, _OBJECT),
    "pango_attr_list_new": (_OBJECT,),
    "pango_attr_list_unref": (None, _OBJECT),
    "pango_cairo_font_map_get_default": (_OBJECT,),
    "pango_cairo_show_layout": (None, _OBJECT, _OBJECT),
    "pango_font_description_free": (None, _OBJECT),
    "pango_font_description_new": (_OBJECT,),
    "pango_font_description_set_absolute_size": (None, _OBJECT, c_double),
    "pango_font_description_set_family": (None, _OBJECT, c_char_p),
    "pango_font_description_set_weight": (None, _OBJECT, c_int),
    "pango_font_map_create_context": (_OBJECT, _OBJECT),
    "pango_layout_get_baseline": (c_int, _OBJECT),
    "pango_layout_get_pixel_extents": (None, _OBJECT, _OBJECT, _OBJECT),
    "pango_layout_get_unknown_glyphs_count": (c_int, _OBJECT),
    "pango_layout_new": (_OBJECT, _OBJECT),
    "pango_layout_set_attributes": (None, _OBJECT, _OBJECT),
    "pango_layout_set_font_description": (None, _OBJECT, _OBJECT),
    "pango_layout_set_text": (None, _OBJECT, c_char_p, c_int),
}


@cache
def library() -> ctypes.CDLL:
    """Loads Pango, and so the libraries that it needs. Raises `OSError` if it isn't installed."""
    loaded = ctypes.CDLL("libpangocairo-1.0.so.0")
    for name, (result, *arguments) in _CALLS.items():
        getattr(loaded, name).restype, getattr(loaded, name).argtypes = result, arguments
    return loaded
