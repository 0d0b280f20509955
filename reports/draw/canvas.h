#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <pango/pangocairo.h>

namespace adjutant::reports {

struct Colour {
    double red = 0.0;
    double green = 0.0;
    double blue = 0.0;

    static constexpr Colour rgb(unsigned digits) {
        return {((digits >> 16U) & 255U) / 255.0, ((digits >> 8U) & 255U) / 255.0, (digits & 255U) / 255.0};
    }
    bool operator==(const Colour&) const = default;

    /// `share` of the way from this colour to the other.
    [[nodiscard]] Colour towards(const Colour& other, double share) const;
};

struct Point {
    double x = 0.0;
    double y = 0.0;
};

struct Size {
    double width = 0.0;
    double height = 0.0;
};

struct Box {
    double x = 0.0;
    double y = 0.0;
    double width = 0.0;
    double height = 0.0;

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return {x + (width / 2), y + (height / 2)}; }
    [[nodiscard]] Box inset(double by) const { return {x + by, y + by, width - (2 * by), height - (2 * by)}; }
    [[nodiscard]] bool holds(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
};

inline Box boxAround(Point centre, Size size) {
    return {centre.x - (size.width / 2), centre.y - (size.height / 2), size.width, size.height};
}

enum class Align { Left, Centre, Right };

struct Lettering {
    double size = 10.0;
    Colour colour;
    bool bold = false;
    bool italic = false;
    bool struck = false;
    Align align = Align::Left;
    /// Text wraps at this width, if it is above 0.
    double width = 0.0;
    /// Text past this many lines is cut with an ellipsis, if it is above 0.
    int lines = 0;
    /// Whether it is in the font for headings.
    bool heading = false;
    /// So much of its start is bold.
    std::size_t boldBytes = 0;
    /// Whether the sign of a house ruling is small and raised, as a footnote's is.
    bool signs = false;
    /// Whether it is cut in the middle, since names that begin alike differ at the end.
    bool keepsEnd = false;
};

/// Each character that no font has, and the first text that it was in.
using MissingGlyphs = std::map<gunichar, std::string>;
/// What could not be written as it was given.
struct Blemishes {
    MissingGlyphs missing;
    /// The texts that were cut short.
    std::set<std::string> cut;
};
/// Text that has been laid out before, by all that its shape depends on.
using Layouts = std::unordered_map<std::string, std::shared_ptr<PangoLayout>>;

/// Draws on a Cairo context, whether that is a screen, a printer or a PDF. Text is never read as markup.
class Canvas {
public:
    Canvas(cairo_t* context, const std::string& fontFamily);

    /// One that lays out each text only once, for a screen that is painted again and again.
    [[nodiscard]] Canvas remembering(Layouts& layouts) const;
    /// A canvas that measures as this one does, and paints nothing.
    [[nodiscard]] Canvas dry() const;
    [[nodiscard]] bool paints() const { return paints_; }
    /// The same canvas with other fonts. Each is a list, of which the first that is installed is used.
    [[nodiscard]] Canvas withFonts(const std::string& text, const std::string& headings) const;
    /// The same canvas, which notes there what it cannot write.
    [[nodiscard]] Canvas noting(Blemishes& blemishes) const;

    /// `at` is the top left of the text's width. Returns the size that it took.
    Size text(Point at, std::string_view words, const Lettering& lettering) const;  // NOLINT(*-use-nodiscard)
    [[nodiscard]] Size measure(std::string_view words, const Lettering& lettering) const;
    /// One line, in the middle of a box.
    void label(const Box& box, std::string_view words, Lettering lettering) const;
    /// The whole text in the middle of a box, made as much smaller as that needs.
    void fitted(const Box& box, std::string_view words, Lettering lettering) const;

    /// Text with a rim of another colour, so that it can be read over lines and pictures.
    void haloed(Point at, std::string_view words, const Lettering& lettering, const Colour& halo) const;

    /// Draws with the origin moved.
    void shifted(Point origin, const std::function<void(const Canvas&)>& draw) const;
    /// The same, and enlarged and turned clockwise by so many right angles.
    void placed(Point origin, double scale, int turns, const std::function<void(const Canvas&)>& draw) const;

    /// Draws nothing outside the box.
    void clipped(const Box& box, const std::function<void()>& draw) const;

    void fill(const Box& box, const Colour& colour, double radius = 0.0) const;
    /// Lets what is under it show through.
    void veil(const Box& box, const Colour& colour, double opacity) const;
    void outline(const Box& box, const Colour& colour, double thickness, double radius = 0.0) const;
    void line(Point from, Point to, const Colour& colour, double thickness) const;
    void cross(const Box& box, const Colour& colour, double thickness) const;
    /// Through each point in turn. It is dashed if `dash` is above 0.
    void path(const std::vector<Point>& points, const Colour& colour, double thickness,
              double dash = 0.0) const;
    /// A path with round ends. One point alone is a dot.
    void brush(const std::vector<Point>& points, const Colour& colour, double thickness) const;
    void polygon(const std::vector<Point>& corners, const Colour& colour) const;
    void disc(Point centre, double radius, const Colour& colour) const;
    /// How many of the screen's pixels a length covers. On paper there is no limit.
    [[nodiscard]] double pixelsIn(double length) const;
    /// Stretches a Cairo image surface over a box.
    void image(cairo_surface_t* pixels, const Box& box, double opacity) const;

private:
    [[nodiscard]] PangoLayout* layoutOf(std::string_view words, const Lettering& lettering) const;
    void layOut(PangoLayout* layout, std::string_view words, const Lettering& lettering) const;
    void trace(const Box& box, double radius) const;
    void ink(const Colour& colour) const;

    cairo_t* context_;
    Layouts* layouts_ = nullptr;
    std::shared_ptr<PangoLayout> layout_;
    std::shared_ptr<PangoFontDescription> font_;
    std::shared_ptr<PangoFontDescription> headingFont_;
    Blemishes* blemishes_ = nullptr;
    bool paints_ = true;
};

}  // namespace adjutant::reports
