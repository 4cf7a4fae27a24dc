#pragma once

#include "sim/content.hpp"
#include "ui/pen.hpp"

namespace inglewold {

/// One of the interface's own pictures, such as "sun" or "lens".
void draw_sign(const Pen& pen, std::string_view name);

/// A good whose model has no drawing is shown by what it is for.
void draw_icon(const Pen& pen, const Content& content, GoodId good);

/// A building whose model has no drawing is shown by what it is for, or as a shed with its product.
void draw_icon(const Pen& pen, const Content& content, BuildingKindId kind);

/// Makes room for an icon as an item in the panel's layout.
Pen icon_item(float size_ems);

}  // namespace inglewold
