#include "reports/draw/canvas.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

#include <fmt/format.h>

#include "base/direction.h"
#include "base/text.h"
#include "model/rule_quoter.h"

namespace adjutant::reports {
namespace {

PangoAlignment alignmentOf(Align align) {
    if (align == Align::Centre) {
        return PANGO_ALIGN_CENTER;
    }
    return align == Align::Right ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
}

std::shared_ptr<PangoFontDescription> fontOf(const std::string& families) {
    std::shared_ptr<PangoFontDescription> font(pango_font_description_new(), pango_font_description_free);
    pango_font_description_set_family(font.get(), join(split(families, ","), ",").c_str());
    return font;
}

void noteMissing(PangoLayout* layout, MissingGlyphs& missing) {
    PangoLayoutIter* runs = pango_layout_get_iter(layout);
    for (bool more = true; more; more = pango_layout_iter_next_run(runs) != FALSE) {
        const PangoLayoutRun* run = pango_layout_iter_get_run_readonly(runs);
        if (run == nullptr) {
            continue;
        }
        for (const PangoGlyphInfo& info :
             std::span(run->glyphs->glyphs, static_cast<std::size_t>(run->glyphs->num_glyphs))) {
            if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
                missing.emplace(info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, pango_layout_get_text(layout));
            }
        }
    }
    pango_layout_iter_free(runs);
}

void setAttributes(PangoLayout* layout, std::string_view words, const Lettering& lettering) {
    PangoAttrList* attributes = pango_attr_list_new();
    // With no ligatures or added hyphens, a name can be searched for in a PDF.
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0, clig=0"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_strikethrough_new(lettering.struck ? TRUE : FALSE));
    const auto span = [&](PangoAttribute* attribute, std::size_t start, std::size_t length) {
        attribute->start_index = static_cast<guint>(start);
        attribute->end_index = static_cast<guint>(start + length);
        pango_attr_list_insert(attributes, attribute);
    };
    if (lettering.boldBytes > 0) {
        span(pango_attr_weight_new(PANGO_WEIGHT_BOLD), 0, lettering.boldBytes);
    }
    constexpr std::string_view sign = houseSign;
    for (std::size_t at = lettering.signs ? words.find(sign) : std::string_view::npos;
         at != std::string_view::npos; at = words.find(sign, at + 1)) {
        constexpr guint16 grey = 0x7000;
        span(pango_attr_foreground_new(grey, grey, grey), at, sign.size());
        span(pango_attr_scale_new(0.75), at, sign.size());
        span(pango_attr_rise_new(pango_units_from_double(lettering.size * 0.25)), at, sign.size());
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

}  // namespace

Colour Colour::towards(const Colour& other, double share) const {
    return {red + ((other.red - red) * share), green + ((other.green - green) * share),
            blue + ((other.blue - blue) * share)};
}

Canvas::Canvas(cairo_t* context, const std::string& fontFamily)
    : context_(context),
      layout_(pango_cairo_create_layout(context), g_object_unref),
      font_(fontOf(fontFamily)),
      headingFont_(font_) {
    // Unhinted widths are the same at any zoom, so a preview breaks its lines where the printer will.
    PangoContext* pango = pango_layout_get_context(layout_.get());
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(pango, FALSE);
    pango_layout_context_changed(layout_.get());
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    // Some fonts keep the gap between lines apart from their height, and Pango ignores it unless told.
    pango_layout_set_line_spacing(layout_.get(), 1);
    pango_layout_set_auto_dir(layout_.get(), FALSE);
}

Canvas Canvas::dry() const {
    Canvas copy = *this;
    copy.paints_ = false;
    return copy;
}

Canvas Canvas::withFonts(const std::string& text, const std::string& headings) const {
    Canvas copy = *this;
    copy.font_ = fontOf(text);
    copy.headingFont_ = fontOf(headings);
    return copy;
}

Canvas Canvas::noting(Blemishes& blemishes) const {
    Canvas copy = *this;
    copy.blemishes_ = &blemishes;
    return copy;
}

void Canvas::layOut(PangoLayout* layout, std::string_view words, const Lettering& lettering) const {
    PangoFontDescription* font = lettering.heading ? headingFont_.get() : font_.get();
    pango_font_description_set_absolute_size(font, lettering.size * PANGO_SCALE);
    pango_font_description_set_weight(font, lettering.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, lettering.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, lettering.width > 0 ? pango_units_from_double(lettering.width) : -1);
    pango_layout_set_height(layout, lettering.lines > 0 ? -lettering.lines : -1);
    const PangoEllipsizeMode cut = lettering.keepsEnd ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END;
    pango_layout_set_ellipsize(layout, lettering.lines > 0 ? cut : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_alignment(layout, alignmentOf(lettering.align));
    // One bad byte would put Cairo in an error state, and blank the whole page.
    std::string safe = isUtf8(words) ? std::string(words) : tidy(words);
    if (lettering.boldBytes == 0) {
        safe = withNamesIsolated(safe);
    }
    setAttributes(layout, safe, lettering);
    pango_layout_set_text(layout, safe.c_str(), -1);
}

Canvas Canvas::remembering(Layouts& layouts) const {
    constexpr std::size_t mostRemembered = 5000;
    if (layouts.size() > mostRemembered) {
        layouts.clear();
    }
    Canvas copy = *this;
    copy.layouts_ = &layouts;
    return copy;
}

PangoLayout* Canvas::layoutOf(std::string_view words, const Lettering& lettering) const {
    if (layouts_ == nullptr) {
        layOut(layout_.get(), words, lettering);
        return layout_.get();
    }
    const PangoMatrix* matrix = pango_context_get_matrix(pango_layout_get_context(layout_.get()));
    std::shared_ptr<PangoLayout>& layout = (*layouts_)[fmt::format(
        "{} {} {} {} {} {:d}{:d}{:d}{} {} {:d}{:d} {}",
        pango_font_description_get_family(lettering.heading ? headingFont_.get() : font_.get()),
        matrix != nullptr ? matrix->xx : 1, lettering.size, lettering.width, lettering.lines, lettering.bold,
        lettering.italic, lettering.struck, static_cast<int>(lettering.align), lettering.boldBytes,
        lettering.signs, lettering.keepsEnd, words)];
    if (!layout) {
        layout.reset(pango_layout_copy(layout_.get()), g_object_unref);
        layOut(layout.get(), words, lettering);
    }
    return layout.get();
}

Size Canvas::measure(std::string_view words, const Lettering& lettering) const {
    PangoLayout* layout = layoutOf(words, lettering);
    int width = 0;
    int height = 0;
    pango_layout_get_size(layout, &width, &height);
    if (blemishes_ != nullptr && pango_layout_get_unknown_glyphs_count(layout) > 0) {
        noteMissing(layout, blemishes_->missing);
    }
    return {pango_units_to_double(width), pango_units_to_double(height)};
}

Size Canvas::text(Point at, std::string_view words, const Lettering& lettering) const {
    const Size size = measure(words, lettering);
    PangoLayout* layout = layouts_ != nullptr ? layoutOf(words, lettering) : layout_.get();
    if (blemishes_ != nullptr && pango_layout_is_ellipsized(layout) != FALSE) {
        blemishes_->cut.emplace(words);
    }
    if (paints_) {
        ink(lettering.colour);
        cairo_move_to(context_, at.x, at.y);
        pango_cairo_show_layout(context_, layout);
        cairo_new_path(context_);
    }
    return size;
}

void Canvas::label(const Box& box, std::string_view words, Lettering lettering) const {
    if ((paints_ || blemishes_ != nullptr) && box.width > 0) {
        lettering.width = box.width;
        lettering.lines = 1;
        text({box.x, box.y + ((box.height - measure(words, lettering).height) / 2)}, words, lettering);
    }
}

void Canvas::fitted(const Box& box, std::string_view words, Lettering lettering) const {
    if ((!paints_ && blemishes_ == nullptr) || box.width <= 0 || words.empty()) {
        return;
    }
    constexpr double smallest = 2;
    lettering.width = 0;
    if (measure(words, lettering).width > box.width) {
        // Smaller letters are better than a word broken in two, up to a point.
        double longest = 1;
        for (const std::string& word : split(words, " ")) {
            longest = std::max(longest, measure(word, lettering).width + 0.5);
        }
        lettering.size *= std::clamp(box.width / longest, 0.55, 1.0);
    }
    lettering.width = box.width;
    double height = measure(words, lettering).height;
    while (height > box.height + 0.5 && lettering.size > smallest) {
        lettering.size *= 0.95;
        height = measure(words, lettering).height;
    }
    text({box.x, box.y + ((box.height - height) / 2)}, words, lettering);
}

void Canvas::haloed(Point at, std::string_view words, const Lettering& lettering, const Colour& halo) const {
    if (measure(words, lettering).width > 0 && paints_) {
        cairo_save(context_);
        ink(halo);
        cairo_set_line_width(context_, lettering.size / 4);
        cairo_set_line_join(context_, CAIRO_LINE_JOIN_ROUND);
        cairo_move_to(context_, at.x, at.y);
        pango_cairo_layout_path(context_, layouts_ != nullptr ? layoutOf(words, lettering) : layout_.get());
        cairo_stroke(context_);
        cairo_restore(context_);
        text(at, words, lettering);
    }
}

void Canvas::shifted(Point origin, const std::function<void(const Canvas&)>& draw) const {
    placed(origin, 1, 0, draw);
}

void Canvas::placed(Point origin, double scale, int turns,
                    const std::function<void(const Canvas&)>& draw) const {
    cairo_save(context_);
    cairo_translate(context_, origin.x, origin.y);
    cairo_scale(context_, scale, scale);
    cairo_rotate(context_, turns * std::numbers::pi / 2);
    draw(*this);
    cairo_restore(context_);
}

void Canvas::ink(const Colour& colour) const {
    cairo_set_source_rgb(context_, colour.red, colour.green, colour.blue);
}

void Canvas::trace(const Box& box, double radius) const {
    if (radius <= 0) {
        cairo_rectangle(context_, box.x, box.y, box.width, box.height);
        return;
    }
    constexpr double quarter = std::numbers::pi / 2;
    const Box centres = box.inset(radius);
    cairo_new_sub_path(context_);
    cairo_arc(context_, centres.right(), centres.y, radius, -quarter, 0);
    cairo_arc(context_, centres.right(), centres.bottom(), radius, 0, quarter);
    cairo_arc(context_, centres.x, centres.bottom(), radius, quarter, 2 * quarter);
    cairo_arc(context_, centres.x, centres.y, radius, 2 * quarter, 3 * quarter);
    cairo_close_path(context_);
}

void Canvas::fill(const Box& box, const Colour& colour, double radius) const {
    if (paints_) {
        ink(colour);
        trace(box, radius);
        cairo_fill(context_);
    }
}

void Canvas::outline(const Box& box, const Colour& colour, double thickness, double radius) const {
    if (paints_) {
        ink(colour);
        cairo_set_line_width(context_, thickness);
        trace(box.inset(thickness / 2), radius);
        cairo_stroke(context_);
    }
}

void Canvas::line(Point from, Point to, const Colour& colour, double thickness) const {
    if (paints_) {
        ink(colour);
        cairo_set_line_width(context_, thickness);
        cairo_move_to(context_, from.x, from.y);
        cairo_line_to(context_, to.x, to.y);
        cairo_stroke(context_);
    }
}

void Canvas::cross(const Box& box, const Colour& colour, double thickness) const {
    line({box.x, box.y}, {box.right(), box.bottom()}, colour, thickness);
    line({box.right(), box.y}, {box.x, box.bottom()}, colour, thickness);
}

void Canvas::clipped(const Box& box, const std::function<void()>& draw) const {
    cairo_save(context_);
    cairo_rectangle(context_, box.x, box.y, box.width, box.height);
    cairo_clip(context_);
    draw();
    cairo_restore(context_);
}

void Canvas::path(const std::vector<Point>& points, const Colour& colour, double thickness,
                  double dash) const {
    if (paints_) {
        cairo_save(context_);
        ink(colour);
        cairo_set_line_width(context_, thickness);
        cairo_set_line_join(context_, CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(context_, &dash, dash > 0 ? 1 : 0, 0);
        for (const Point& point : points) {
            cairo_line_to(context_, point.x, point.y);
        }
        cairo_stroke(context_);
        cairo_restore(context_);
    }
}

void Canvas::brush(const std::vector<Point>& points, const Colour& colour, double thickness) const {
    if (points.size() == 1) {
        disc(points.front(), thickness / 2, colour);
        return;
    }
    cairo_save(context_);
    cairo_set_line_cap(context_, CAIRO_LINE_CAP_ROUND);
    path(points, colour, thickness);
    cairo_restore(context_);
}

void Canvas::polygon(const std::vector<Point>& corners, const Colour& colour) const {
    if (paints_) {
        ink(colour);
        for (const Point& corner : corners) {
            cairo_line_to(context_, corner.x, corner.y);
        }
        cairo_fill(context_);
    }
}

void Canvas::disc(Point centre, double radius, const Colour& colour) const {
    fill(boxAround(centre, {2 * radius, 2 * radius}), colour, radius);
}

double Canvas::pixelsIn(double length) const {
    cairo_surface_t* target = cairo_get_target(context_);
    const cairo_surface_type_t type = cairo_surface_get_type(target);
    if (type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS || type == CAIRO_SURFACE_TYPE_SVG ||
        type == CAIRO_SURFACE_TYPE_WIN32_PRINTING) {
        return std::numeric_limits<double>::infinity();
    }
    Size device{length, 0};
    cairo_user_to_device_distance(context_, &device.width, &device.height);
    Size scale;
    cairo_surface_get_device_scale(target, &scale.width, &scale.height);
    return std::hypot(device.width, device.height) * scale.width;
}

void Canvas::image(cairo_surface_t* pixels, const Box& box, double opacity) const {
    if (paints_ && box.width > 0 && box.height > 0) {
        cairo_save(context_);
        cairo_translate(context_, box.x, box.y);
        cairo_scale(context_, box.width / cairo_image_surface_get_width(pixels),
                    box.height / cairo_image_surface_get_height(pixels));
        cairo_set_source_surface(context_, pixels, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(context_), CAIRO_FILTER_BILINEAR);
        cairo_paint_with_alpha(context_, opacity);
        cairo_restore(context_);
    }
}

void Canvas::veil(const Box& box, const Colour& colour, double opacity) const {
    if (paints_) {
        trace(box, 0);
        cairo_set_source_rgba(context_, colour.red, colour.green, colour.blue, opacity);
        cairo_fill(context_);
    }
}

}  // namespace adjutant::reports
