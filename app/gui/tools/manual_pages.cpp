#include "gui/tools/manual_pages.h"

#include <algorithm>
#include <filesystem>

#include <md4c-html.h>

#include "base/text.h"
#include "templates/built_in.h"

namespace adjutant::gui {
namespace {

std::string anchorFor(std::string_view heading) {
    std::string anchor;
    bool inMarkup = false;
    for (const char letter : fold(heading)) {
        if (inMarkup || letter == '<' || letter == '&') {
            inMarkup = letter != '>' && letter != ';';
        } else if (letter == ' ' || letter == '-') {
            anchor += '-';
        } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            anchor += letter;
        }
    }
    return anchor;
}

void addAnchors(std::string& html) {
    for (const std::string level : {"<h2>", "<h3>", "<h4>"}) {
        for (std::size_t at = html.find(level); at != std::string::npos; at = html.find(level, at + 1)) {
            const std::size_t text = at + level.size();
            html.insert(
                text, "<a name=\"" + anchorFor(html.substr(text, html.find("</h", text) - text)) + "\"></a>");
        }
    }
}

}  // namespace

std::vector<ManualPage> manualPages() {
    std::vector<ManualPage> pages;
    for (const BuiltInFile& file : windowFiles()) {
        if (file.path.ends_with(".md")) {
            const std::string_view heading = file.contents.substr(0, file.contents.find('\n'));
            pages.push_back({file.path, join(split(heading.substr(1), "`"), ""), file.contents});
        }
    }
    const std::string_view readme = pages.front().markdown;
    std::ranges::sort(pages.begin() + 1, pages.end(), {},
                      [&](const ManualPage& page) { return readme.rfind(page.path); });
    return pages;
}

std::string pathOfLink(const ManualPage& from, std::string_view link) {
    const std::string_view file = link.substr(0, link.find('#'));
    return file.empty()
               ? std::string(from.path)
               : (std::filesystem::path(from.path).parent_path() / file).lexically_normal().generic_string();
}

std::string htmlOf(const ManualPage& page) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* into) {
        static_cast<std::string*>(into)->append(text, size);
    };
    md_html(page.markdown.data(), static_cast<MD_SIZE>(page.markdown.size()), append, &html,
            MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    addAnchors(html);
    replaceAll(html, "<table>", R"(<p><table border="1" cellspacing="0" cellpadding="5">)");
    replaceAll(html, "<th>", R"(<th align="left">)");
    replaceAll(html, "<td>", R"(<td valign="top">)");
    replaceAll(html, "<pre>", "<blockquote><pre>");
    replaceAll(html, "</pre>", "</pre></blockquote>");
    replaceAll(html, "<img src=\"",
               page.path.starts_with("docs/") ? "<img src=\"memory:docs/" : "<img src=\"memory:");
    return html;
}

}  // namespace adjutant::gui
