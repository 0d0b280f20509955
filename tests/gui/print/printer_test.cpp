// The printer's own path: the system's dialog is answered, and its job goes to a file.
#ifdef __WXGTK__

#include <gtk/gtkunixprint.h>

#include "base/text.h"
#include "gui/platform/printing.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

std::string printedBy(const std::string& command) {
    gchar* output = nullptr;
    EXPECT_TRUE(g_spawn_command_line_sync(command.c_str(), &output, nullptr, nullptr, nullptr)) << command;
    const std::unique_ptr<gchar, void (*)(gpointer)> owned(output, g_free);
    return output != nullptr ? output : "";
}

GtkPrintUnixDialog* openPrintDialog() {
    const std::unique_ptr<GList, void (*)(GList*)> windows(gtk_window_list_toplevels(), g_list_free);
    for (const GList* each = windows.get(); each != nullptr; each = each->next) {
        if (g_type_check_instance_is_a(static_cast<GTypeInstance*>(each->data),
                                       gtk_print_unix_dialog_get_type()) != FALSE) {
            return static_cast<GtkPrintUnixDialog*>(each->data);
        }
    }
    return nullptr;
}

class Printer : public WindowTest {
protected:
    static reports::Document numberedPages(const reports::Paper& paper) {
        reports::Document document{.title = "Pages", .paper = paper};
        for (int page = 1; page <= 6; ++page) {
            document.pages.emplace_back([page](const reports::Canvas& canvas) {
                canvas.text({100, 50}, "P" + std::to_string(page), {});
            });
        }
        return document;
    }

    /// Pages are counted from 0, as GTK counts them.
    bool send(const reports::Document& document, std::vector<GtkPageRange> ranges) {
        g_object_set(gtk_settings_get_default(), "gtk-print-backends", "file", nullptr);
        bool filledIn = false;
        wxTimer user;
        user.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
            GtkPrintUnixDialog* dialog = openPrintDialog();
            if (dialog != nullptr && !std::exchange(filledIn, true)) {
                GtkPrintSettings* settings = gtk_print_unix_dialog_get_settings(dialog);
                gtk_print_settings_set_printer(settings, "Print to File");
                gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_URI,
                                       ("file://" + job.string()).c_str());
                gtk_print_settings_set_print_pages(settings, GTK_PRINT_PAGES_RANGES);
                gtk_print_settings_set_page_ranges(settings, ranges.data(), static_cast<int>(ranges.size()));
                gtk_print_unix_dialog_set_settings(dialog, settings);
                g_object_unref(settings);
            } else if (dialog != nullptr && gtk_print_unix_dialog_get_selected_printer(dialog) != nullptr) {
                user.Stop();
                gtk_dialog_response(reinterpret_cast<GtkDialog*>(dialog), GTK_RESPONSE_OK);
            }
        });
        user.Start(100);
        std::filesystem::remove(job);
        return gui::sendToPrinter(frame, document);
    }

    static std::vector<std::string> wordsIn(const std::filesystem::path& path) {
        return split(printedBy("pdftotext '" + path.string() + "' -"), "\n\f");
    }

    /// Where the first word begins, as the page is seen.
    static std::pair<double, double> cornerIn(const std::filesystem::path& path) {
        const std::string boxes = printedBy("pdftotext -bbox '" + path.string() + "' -");
        return {std::stod(boxes.substr(boxes.find("xMin=") + 6)),
                std::stod(boxes.substr(boxes.find("yMin=") + 6))};
    }

    std::filesystem::path job = folder.path() / "job.pdf";
};

TEST_F(Printer, GetsThePagesThatWereAskedFor) {
    openWindow();
    const reports::Document document = numberedPages(reports::Paper::a4());
    ASSERT_TRUE(send(document, {{1, 4}}));
    EXPECT_THAT(wordsIn(job), ::testing::ElementsAre("P2", "P3", "P4", "P5"));
    ASSERT_TRUE(send(document, {{0, 0}, {2, 2}, {4, 4}}));
    EXPECT_THAT(wordsIn(job), ::testing::ElementsAre("P1", "P3", "P5"));
    ASSERT_TRUE(send(document, {{4, 4}}));
    EXPECT_THAT(wordsIn(job), ::testing::ElementsAre("P5"));
    EXPECT_FALSE(send(document, {{8, 8}}));
}

TEST_F(Printer, PlacesUprightAndLandscapePagesAsThePdfDoes) {
    openWindow();
    for (const reports::Paper& paper :
         {reports::Paper::a4(), reports::Paper::a4().turned(), reports::Paper::letter().turned()}) {
        const reports::Document document = numberedPages(paper);
        reports::writePdf(document, folder.path() / "own.pdf");
        ASSERT_TRUE(send(document, {{0, 0}}));
        EXPECT_NEAR(cornerIn(job).first, cornerIn(folder.path() / "own.pdf").first, 0.5);
        EXPECT_NEAR(cornerIn(job).second, cornerIn(folder.path() / "own.pdf").second, 0.5);
    }
}

}  // namespace
}  // namespace adjutant::testing

#endif
