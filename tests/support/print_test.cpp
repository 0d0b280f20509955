#include "support/print_test.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/text.h"

namespace adjutant::testing {
namespace {

bool isInk(char pixel) {
    return static_cast<unsigned char>(pixel) < 200;
}

std::string pageRange(int page) {
    return page > 0 ? " -f " + std::to_string(page) + " -l " + std::to_string(page) + " " : " ";
}

/// Reads the pictures that pdftoppm writes one after another.
std::vector<PagePicture> picturesIn(const std::string& bytes, int pixelsAPoint) {
    std::vector<PagePicture> pictures;
    std::istringstream stream(bytes);
    int white = 0;
    PagePicture read{.pixelsAPoint = pixelsAPoint};
    for (std::string format; stream >> format >> read.width >> read.height >> white;) {
        read.pixels.resize(static_cast<std::size_t>(read.width) * static_cast<std::size_t>(read.height) *
                           (format == "P6" ? 3 : 1));
        stream.ignore().read(read.pixels.data(), std::ssize(read.pixels));
        pictures.push_back(read);
    }
    return pictures;
}

/// Takes the patch that holds a pixel out of `left`, in which the pixels still to be taken are 1.
Patch takePatch(std::string& left, int start, const PagePicture& picture) {
    const int width = picture.width;
    char* const open = left.data();
    int leftmost = width;
    int rightmost = 0;
    int lowest = 0;
    int count = 0;
    // A row's run is taken at once, since a page's paper is one patch of a million pixels.
    for (std::vector<int> seeds{start}; !seeds.empty();) {
        int from = seeds.back();
        seeds.pop_back();
        const int row = from / width;
        int to = from;
        while (to < (row + 1) * width && open[to] == 1) {
            open[to++] = 0;
        }
        while (to > from && from > row * width && open[from - 1] == 1) {
            open[--from] = 0;
        }
        for (const int step : {row > 0 ? -width : 0, row + 1 < picture.height ? width : 0}) {
            for (int at = from + step; at < to + step; ++at) {
                if (open[at] == 1 && (at == from + step || open[at - 1] == 0)) {
                    seeds.push_back(at);
                }
            }
        }
        leftmost = std::min(leftmost, from - (row * width));
        rightmost = std::max(rightmost, to - (row * width));
        lowest = std::max(lowest, row + 1);
        count += to - from;
    }
    const double scale = picture.pixelsAPoint;
    const int top = start / width;
    return {leftmost / scale, top / scale, (rightmost - leftmost) / scale, (lowest - top) / scale,
            static_cast<double>(count) / ((rightmost - leftmost) * (lowest - top))};
}

}  // namespace

int PagePicture::inkWithin(int border) const {
    int ink = 0;
    const char* row = pixels.data();
    for (int y = 0; y < height; ++y, row += width) {
        const bool whole = y < border || y >= height - border || 2 * border >= width;
        ink += static_cast<int>(whole ? std::count_if(row, row + width, isInk)
                                      : std::count_if(row, row + border, isInk) +
                                            std::count_if(row + width - border, row + width, isInk));
    }
    return ink;
}

std::vector<Patch> PagePicture::patches(bool inked, double across, double down) const {
    std::string left = pixels;
    for (char& pixel : left) {
        pixel = isInk(pixel) == inked ? 1 : 0;
    }
    std::vector<Patch> found;
    for (std::size_t at = left.find('\1'); at != std::string::npos; at = left.find('\1', at)) {
        const Patch patch = takePatch(left, static_cast<int>(at), *this);
        if (std::abs(patch.width - across) <= 1.5 && std::abs(patch.height - down) <= 1.5) {
            found.push_back(patch);
        }
    }
    return found;
}

int PrintTest::print(const std::string& what) {
    const bool hasPaper = what.find("--paper") != std::string::npos;
    return json("print " + what + (hasPaper ? "" : " --paper a4") + " -o " + pdf).at("pages");
}

std::string PrintTest::words(int page) const {
    return tidy(outputOf("pdftotext -raw" + pageRange(page) + pdf + " -"));
}

std::vector<std::string> PrintTest::wordsByPage() const {
    std::vector<std::string> pages;
    std::istringstream all(outputOf("pdftotext -raw " + pdf + " -"));
    for (std::string page; std::getline(all, page, '\f');) {
        pages.push_back(tidy(page));
    }
    return pages;
}

PagePicture PrintTest::picture(int page, int pixelsAPoint) const {
    return picturesIn(
               outputOf("pdftoppm -gray -r " + std::to_string(72 * pixelsAPoint) + pageRange(page) + pdf),
               pixelsAPoint)
        .at(0);
}

std::vector<int> PrintTest::pagesThatStray(int margin) const {
    std::vector<int> pages;
    for (int page = 1; const PagePicture& drawn : picturesIn(outputOf("pdftoppm -gray -r 72 " + pdf), 1)) {
        // A line may be centred on the margin.
        if (drawn.inkWithin(margin - 1) > 0 || std::ranges::none_of(drawn.pixels, isInk)) {
            pages.push_back(page);
        }
        ++page;
    }
    return pages;
}

bool PrintTest::hasColour() const {
    for (const PagePicture& drawn : picturesIn(outputOf("pdftoppm -r 24 " + pdf), 1)) {
        for (std::size_t at = 0; at < drawn.pixels.size(); at += 3) {
            if (drawn.pixels[at] != drawn.pixels[at + 1] || drawn.pixels[at] != drawn.pixels[at + 2]) {
                return true;
            }
        }
    }
    return false;
}

void PrintTest::useSample(const std::string& name) {
    std::filesystem::remove(file);
    text("new --seed 1 --sample " + name);
}

}  // namespace adjutant::testing
