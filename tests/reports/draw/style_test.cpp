#include <set>
#include <sstream>

#include "model/livery.h"
#include "reports/draw/style_file.h"
#include "support/print_test.h"

namespace adjutant::testing {
namespace {

class Styles : public PrintTest {
protected:
    void SetUp() override {
        create(
            "side,brigade,officer,name,type,notes\nRoyalist,Oxford,Astley,Whitecoats,pike,Raised in the "
            "north\n");
    }

    int printIn(const std::string& style) { return print("sheets --style " + save("mine.toml", style)); }
    std::string mistakesIn(const std::string& style) {
        return refusal("print sheets -o " + pdf + " --style " + save("mine.toml", style));
    }
};

TEST_F(Styles, ThePeriodFileIsWhatTheScreenDrawsAndThePlainOneDiffers) {
    EXPECT_THAT(reports::styleNames(), ElementsAre("period", "plain"));
    EXPECT_TRUE(reports::styleNamed("period") == reports::Style::usual());
    EXPECT_FALSE(reports::styleNamed("plain") == reports::Style::usual());
}

TEST_F(Styles, ACopyPrintsAsItsOriginalAndNeverReplacesAFile) {
    const std::string copy = (folder.path() / "copy.toml").string();
    EXPECT_EQ(runCommand({"style", "plain", "-o", copy}).status, 0);
    EXPECT_THAT(runCommand({"style", copy}).out, HasSubstr("sound"));
    EXPECT_THAT(runCommand({"style", "period", "-o", copy}).err, HasSubstr("exists"));
    EXPECT_TRUE(reports::styleNamed(copy) == reports::styleNamed("plain"));
}

TEST_F(Styles, ChooseFontsSizesColoursAndFields) {
    printIn("");
    EXPECT_THAT(words(),
                AllOf(HasSubstr("Astley"), HasSubstr("Melee"), HasSubstr("Raised"), HasSubstr("r1")));
    EXPECT_TRUE(hasColour());
    printIn(
        "[fonts]\nheadings = 'DejaVu Sans'\n[sizes]\nbox = 24\n[colours]\nink = '#000000'\nsides = "
        "['#444444']\n"
        "[show]\nofficer = false\nnotes = false\ntag = false\nall-figures-but = ['melee']\n");
    EXPECT_THAT(words(), AllOf(HasSubstr("Stands"), Not(HasSubstr("Astley")), Not(HasSubstr("Melee")),
                               Not(HasSubstr("Raised")), Not(HasSubstr("r1"))));
    EXPECT_THAT(outputOf("pdffonts " + pdf), HasSubstr("DejaVuSans"));
    EXPECT_EQ(picture(1, 2).patches(false, 20, 20).size(), unit("Whitecoats").at("full_strength"));
    EXPECT_FALSE(hasColour());
}

TEST_F(Styles, EverySettingOfTheFileIsRead) {
    std::istringstream lines(reports::styleText("period"));
    std::string heading;
    int settings = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('[')) {
            heading = line + "\n";
        } else if (!line.empty() && !line.starts_with('#')) {
            EXPECT_THAT(mistakesIn(heading + line.substr(0, line.find('=')) + "= 1642-10-23"),
                        ::testing::AnyOf(HasSubstr("Give a"), HasSubstr("Give true")));
            ++settings;
        }
    }
    EXPECT_GT(settings, 20);
}

TEST_F(Styles, EveryMistakeIsReportedWithItsLine) {
    EXPECT_THAT(
        mistakesIn("based-on = 'fancy'\n[sizes]\ntitle = 400\nnmae = 12\nbox = nan\n\n[colors]\nink = 'red'\n"
                   "[colours]\nsides = ['#12345g']\n[show]\ntag = 'no'\n"),
        AllOf(HasSubstr("mine.toml has 7 mistakes"), HasSubstr("Line 1, based-on"),
              HasSubstr("Line 3, sizes.title: Give a number from 10 to 30"),
              HasSubstr("Line 4, sizes.nmae: There is no such setting. Did you mean name under [sizes]?"),
              HasSubstr("Line 5"), HasSubstr("Did you mean ink under [colours]?"), HasSubstr("Line 10"),
              HasSubstr("Line 12, show.tag")));
    EXPECT_THAT(mistakesIn("[fonts]\ntext = Georgia\n"), HasSubstr("line 2"));
    EXPECT_THAT(refusal("print sheets --style nowhere.toml -o " + pdf), HasSubstr("no file"));
    EXPECT_FALSE(std::filesystem::exists(pdfPath));
}

TEST_F(Styles, AFileFromNotepadIsRead) {
    save("mine.toml", "\xef\xbb\xbf[Sizes]\r\nTitle\xc2\xa0= 22\r\n");
    EXPECT_EQ(reports::styleNamed((folder.path() / "mine.toml").string()).sizes.title, 22);
}

TEST_F(Styles, AFontThatIsNotInstalledIsReported) {
    EXPECT_THAT(
        run("print sheets -o " + pdf + " --style " + save("mine.toml", "fonts.text = 'Caslon Imaginary'"))
            .err,
        HasSubstr("'Caslon Imaginary' is not installed"));
    EXPECT_EQ(run("print sheets --style plain -o " + pdf).err, "");
}

TEST_F(Styles, TheLargestSizesKeepWithinTheMargins) {
    text("do edit-unit unit=Whitecoats boxes=60 'name=" + longName + "'");
    print("pack --backs none --paper letter --margin 30 --large-print --tables --style " +
          save("huge.toml",
               "[sizes]\ntitle = 30\nheading = 20\nname = 16\ntext = 14\nsmall = 12\nbox = 28\n"
               "[labels]\nwidth = 140\nheight = 50\n"));
    EXPECT_THAT(pagesThatStray(85), IsEmpty());
}

TEST_F(Styles, EachColourAndFlagOfASideShowsAndCanBeUndone) {
    print("labels");
    const std::string usual = bytesOf(pdfPath);
    std::set<std::string> prints;
    for (const std::string& flag : flagPatterns()) {
        text("do set side=Royalist field=flag value=" + flag);
        print("labels --black-and-white");
        prints.insert(bytesOf(pdfPath));
        text("undo");
    }
    for (const std::string& colour : liveryColours()) {
        text("do set side=Royalist field=colour value=" + colour);
        print("labels");
        prints.insert(bytesOf(pdfPath));
        text("undo");
    }
    EXPECT_EQ(prints.size(), flagPatterns().size() + liveryColours().size());
    print("labels");
    EXPECT_TRUE(bytesOf(pdfPath) == usual);
}

TEST_F(Styles, AFlagMayBeAPictureWhichIsKeptInTheCampaign) {
    EXPECT_THAT(refusal("do set side=Royalist field=flag value=picture"), HasSubstr("no picture"));
    print("sheets");
    const std::filesystem::path flag = folder.path() / "flag.png";
    outputOf("pdftoppm -png -r 10 -singlefile " + pdf + " '" + (folder.path() / "flag").string() + "'");
    text("picture --flag roy '" + flag.string() + "'");
    std::filesystem::remove(flag);
    print("sheets --black-and-white");
    EXPECT_THAT(outputOf("pdfimages -list " + pdf), HasSubstr(" image "));
    EXPECT_FALSE(hasColour());
    text("picture --flag roy none");
    print("sheets");
    EXPECT_THAT(outputOf("pdfimages -list " + pdf), Not(HasSubstr(" image ")));
}

}  // namespace
}  // namespace adjutant::testing
