// wxGTK 3.2 prints the wrong pages of a range, and shifts a landscape page, so GTK is asked directly.
#include "gui/platform/printing.h"

#ifdef __WXGTK__

#include <algorithm>
#include <memory>

#include <gtk/gtk.h>

namespace adjutant::gui {
namespace {

template <class Object>
std::unique_ptr<Object, void (*)(gpointer)> owned(Object* object) {
    return {object, g_object_unref};
}

struct PrintJob {
    const reports::Document& document;
    int pagesDrawn = 0;
};

void drawPrintedPage(GtkPrintOperation* /*operation*/, GtkPrintContext* context, int page, gpointer data) {
    PrintJob& job = *static_cast<PrintJob*>(data);
    job.document.drawPage(static_cast<std::size_t>(page), gtk_print_context_get_cairo_context(context));
    ++job.pagesDrawn;
}

void describePaper(GtkPrintOperation* operation, const reports::Document& document) {
    const reports::Size size = document.size();
    const GtkPageOrientation way =
        size.width > size.height ? GTK_PAGE_ORIENTATION_LANDSCAPE : GTK_PAGE_ORIENTATION_PORTRAIT;
    const std::unique_ptr<GtkPaperSize, void (*)(GtkPaperSize*)> paper(
        gtk_paper_size_new(document.paper.name == reports::Paper::letter().name ? GTK_PAPER_NAME_LETTER
                                                                                : GTK_PAPER_NAME_A4),
        gtk_paper_size_free);
    const auto setup = owned(gtk_page_setup_new());
    gtk_page_setup_set_paper_size(setup.get(), paper.get());
    gtk_page_setup_set_orientation(setup.get(), way);
    gtk_print_operation_set_default_page_setup(operation, setup.get());

    const auto settings = owned(gtk_print_settings_new());
    gtk_print_settings_set_paper_size(settings.get(), paper.get());
    gtk_print_settings_set_orientation(settings.get(), way);
    // GTK's name for turning on the long edge.
    gtk_print_settings_set_duplex(settings.get(),
                                  document.twoSided ? GTK_PRINT_DUPLEX_HORIZONTAL : GTK_PRINT_DUPLEX_SIMPLEX);
    gtk_print_operation_set_print_settings(operation, settings.get());

    // In points, from the corner of the paper itself.
    gtk_print_operation_set_use_full_page(operation, TRUE);
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
}

}  // namespace

bool sendToPrinter(wxWindow* parent, const reports::Document& document) {
    const auto operation = owned(gtk_print_operation_new());
    describePaper(operation.get(), document);
    gtk_print_operation_set_job_name(operation.get(), document.title.c_str());
    gtk_print_operation_set_n_pages(operation.get(), static_cast<int>(document.pages.size()));
    gtk_print_operation_set_show_progress(operation.get(), TRUE);
    PrintJob job{document};
    g_signal_connect_data(operation.get(), "draw-page", reinterpret_cast<GCallback>(drawPrintedPage), &job,
                          nullptr, {});
    const GtkPrintOperationResult result = gtk_print_operation_run(
        operation.get(), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
        reinterpret_cast<GtkWindow*>(gtk_widget_get_toplevel(parent->GetHandle())), nullptr);
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        throw PrinterFailed();
    }
    return result == GTK_PRINT_OPERATION_RESULT_APPLY && job.pagesDrawn > 0;
}

}  // namespace adjutant::gui

#endif
