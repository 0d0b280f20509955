// What is printed can be read, or the user is told that it cannot.
#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/text.h"
#include "engine/dice.h"
#include "support/own_games.h"
#include "support/print_test.h"

namespace adjutant::testing {
namespace {

using Legibility = PrintTest;

TEST_F(Legibility, LongNotesArePrintedWholeOrWithAWarning) {
    create("", "plain");
    const auto noteOf = [](int words) {
        return join(std::vector<std::string>(static_cast<std::size_t>(words), "skirmishers"), " ");
    };
    text("do add-side name=Red");
    text("do add-unit side=Red name=Ash type=foot notes=Short");
    print("sheets");
    const int bare = picture(1).ink();
    text("do set unit=Ash field=notes 'value=" + noteOf(15) + "'");
    print("sheets");
    const int fifteenWords = picture(1).ink() - bare;
    text("do set unit=Ash field=notes 'value=" + noteOf(60) + "'");
    EXPECT_THAT(json("print sheets -o " + pdf).at("warnings"), IsEmpty());
    EXPECT_GT(picture(1).ink() - bare, fifteenWords * 3);
    text("do set unit=Ash field=notes 'value=" + noteOf(700) + "'");
    for (const std::string size : {"compact", "card"}) {
        EXPECT_THAT(run("print sheets --size " + size + " -o " + pdf).err,
                    HasSubstr("no room for all of 'skirmishers"));
    }
}

TEST_F(Legibility, ManyRatingsGoOnInAnotherTableWithNoWordBroken) {
    std::string rules = std::string(newGame) + "[ratings]\n";
    for (char letter = 'a'; letter < 'q'; ++letter) {
        rules += fmt::format("leadership-{} = {{ usual = 160, most = 200 }}\n", letter);
    }
    create("side,name,type\nRed,Ash,foot\n", save("ours.toml", rules));
    for (const std::string flags : {"", " --large-print"}) {
        print("roster" + flags);
        EXPECT_EQ(occurrences(words(), "Leadership"), 16);
        EXPECT_EQ(occurrences(words(), "160"), 16);
        EXPECT_GT(occurrences(words(), "Ash"), 2);
    }
}

/// A JPEG that packs as badly as a photograph.
std::string photograph(int width, int height) {
    constexpr int grain = 6;
    GdkPixbuf* small = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width / grain, height / grain);
    Dice whims(1, "grain");
    for (guchar& byte : std::span(gdk_pixbuf_get_pixels(small), gdk_pixbuf_get_byte_length(small))) {
        byte = static_cast<guchar>(whims.between(90, 160));
    }
    GdkPixbuf* whole = gdk_pixbuf_scale_simple(small, width, height, GDK_INTERP_NEAREST);
    gchar* bytes = nullptr;
    gsize length = 0;
    gdk_pixbuf_save_to_bufferv(whole, &bytes, &length, "jpeg", nullptr, nullptr, nullptr);
    std::string jpeg(bytes, length);
    g_free(bytes);
    g_object_unref(whole);
    g_object_unref(small);
    return jpeg;
}

TEST_F(Legibility, APhotographOfFortyEightMegapixelsMakesASmallPdf) {
    useSample("three-tables");
    const std::string photo = save("photo.jpg", photograph(8000, 6000));
    EXPECT_EQ(json("picture " + photo).at("picture").at("width"), 8000);
    text("picture --flag Royalist " + photo);
    for (const char* what : {"map", "sheets"}) {
        print(what);
        EXPECT_THAT(outputOf("pdfimages -list " + pdf), HasSubstr("image"));
        EXPECT_LT(std::filesystem::file_size(pdfPath), 4'000'000) << what;
    }
}

TEST_F(Legibility, AMapOfTooManyPlacesIsRefusedAndLeftOutOfThePack) {
    create("side,name,type,place\nRed,Ash,foot,T0\n", "plain");
    std::string roads = "from,to,phases\n";
    for (int place = 0; place < 5000; ++place) {
        roads += fmt::format("T{},T{},1\n", place, place + 1);
    }
    text("import --roads " + save("roads.csv", roads));
    EXPECT_THAT(refusal("print map -o " + pdf), HasSubstr("can show 5000 places"));
    print("pack");
    EXPECT_THAT(words(), Not(HasSubstr("For planning marches")));
}

}  // namespace
}  // namespace adjutant::testing
