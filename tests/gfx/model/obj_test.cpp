#include "gfx/model/obj.hpp"

#include <gmock/gmock.h>
#include <glm/gtc/matrix_transform.hpp>

#include "core/props.hpp"
#include "tests/gfx/model/measures.hpp"
#include "tests/support/scratch.hpp"

namespace recess::gfx {
namespace {

using testing::HasSubstr;

class ObjTest : public testing::Test {
protected:
    std::vector<Model> load(const std::string& text) const {
        return load_obj(folder.write("prop.obj", text));
    }

    std::string error_for(const std::string& text) const {
        return test::error_of([&] { load(text); });
    }

    const test::Scratch folder;
    const std::string corners = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\n";
};

TEST_F(ObjTest, TheShippedCrateIsPlacedAndTextured) {
    const std::vector<Model> crate = load_obj(find_prop("crate.obj"), glm::scale(glm::mat4(1), Vec3(2)));
    ASSERT_EQ(crate.size(), 1U);
    EXPECT_NEAR(measure(crate[0]).volume, 1.8 * 1.8 * 1.8, 1e-4);
    EXPECT_EQ(crate[0].texture.size, glm::ivec2(128));
}

TEST_F(ObjTest, FillsQuadsAndConcavePolygons) {
    const Model quad = load("\xEF\xBB\xBF" + corners + "f -4 -3 -2 -1\r\n").at(0);
    EXPECT_NEAR(measure(quad).area, 2, 1e-6);
    for (const ModelVertex& vertex : quad.vertices) EXPECT_NEAR(vertex.normal.z, 1, 1e-6);
    const Model ell = load("v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf 1 2 3 4 5 6").at(0);
    EXPECT_NEAR(measure(ell).area, 3, 1e-6);
}

TEST_F(ObjTest, ReadsColoursGlowAndTexturesTheRightWayUp) {
    Image stripes({1, 2});
    stripes.cells = {Pixel(255, 0, 0, 255), Pixel(0, 0, 255, 255)};
    save_png(stripes, folder / "stripes.png");
    folder.write("paint.mtl",
                 "newmtl lamp\nKd 0.5 0.25 0\nKe 0.5 0 0\nnewmtl flag\nmap_Kd C:\\Users\\me\\stripes.png\n");
    const std::vector<Model> models =
        load("mtllib paint.mtl\n" + corners +
             "vt 0 0\nvt 0 1\nusemtl lamp\nf 1 2 3\nusemtl flag\nf 1/1 2/1 3/2\n");
    ASSERT_EQ(models.size(), 2U);
    EXPECT_EQ(models[0].vertices[0].paint.color, Vec3(0.5F, 0.25F, 0));
    EXPECT_EQ(models[0].vertices[0].paint.glow, 0.5F);
    EXPECT_EQ(models[1].texture.cells, stripes.cells);
    EXPECT_EQ(models[1].uvs[2].y, 0) << "the top corner shows the picture's first row";
}

TEST_F(ObjTest, ReadsNamesAndLinesAsExportersWriteThem) {
    save_png(Image({2, 2}), folder / "old wood.png");
    folder.write("my prop.mtl", "newmtl Material #1\r\nmap_Kd \"C:\\My Art\\Old Wood.PNG\"\r\n");
    const Model model =
        load("mtllib D:\\art\\My Prop.mtl\nusemtl Material #1\n" + corners + "f 1 2 \\\r\n 3 4 # lid\n")
            .at(0);
    EXPECT_NEAR(measure(model).area, 2, 1e-6);
    EXPECT_EQ(model.texture.size, glm::ivec2(2));
}

TEST_F(ObjTest, ABadNumberIsNamedWithItsLine) {
    EXPECT_THAT(error_for(corners + "v 0,5 1 1\nf 1 2 5"), HasSubstr("prop.obj:5: \"0,5\" is not a number"));
    EXPECT_THAT(error_for("v 1 1\n" + corners), HasSubstr("prop.obj:1: v needs 3 numbers, and has 2"));
    folder.write("paint.mtl", "newmtl red\rKd red 0 0\r");
    EXPECT_THAT(error_for("mtllib paint.mtl\n"), HasSubstr("paint.mtl:2: \"red\""));
}

TEST_F(ObjTest, LooksOnlyBesideTheFile) {
    folder.write("outside.mtl", "newmtl red\nKd 1 0 0\n");
    std::filesystem::create_directory(folder / "props");
    for (const std::string& path : {std::string("../outside.mtl"), folder / "outside.mtl"}) {
        const std::string file =
            folder.write("props/prop.obj", "mtllib " + path + "\n" + corners + "f 1 2 3");
        EXPECT_THAT(test::error_of([&] { load_obj(file); }), HasSubstr("props/outside.mtl"));
    }
}

TEST_F(ObjTest, ABadFileIsNamedWithTheCause) {
    EXPECT_THAT(error_for("hello"), HasSubstr("prop.obj: has no faces"));
    for (const char* face :
         {"f 1 2 9", "f 1 2 3 9", "f 1 2 3 4 9", "f 1/7 2/7 3/7", "f 1//2 2//2 3//2", "f -9 2 3"}) {
        EXPECT_THAT(error_for(corners + face), HasSubstr("prop.obj: ")) << face;
    }
    EXPECT_THAT(error_for(corners + "v 1e30 0 0\nf 1 2 5"), HasSubstr("not within a million"));

    std::string many = corners;
    for (std::size_t face = 0; face <= max_obj_triangles; ++face) many += "f 1 2 3\n";
    EXPECT_THAT(error_for(many), HasSubstr("has 20001 triangles, and may have 20000"));
}

TEST_F(ObjTest, ABadTextureIsNamedWithTheCause) {
    folder.write("paint.mtl", "newmtl skin\nmap_Kd skin.png\n");
    const std::string prop = "mtllib paint.mtl\nusemtl skin\n" + corners + "f 1 2 3";
    folder.write("skin.png", "not a picture");
    EXPECT_THAT(error_for(prop), HasSubstr("skin.png: is not a whole picture"));
    save_png(Image({max_obj_texture_px + 1, 1}), folder / "skin.png");
    EXPECT_THAT(error_for(prop), HasSubstr("skin.png: is 2049x1 pixels"));
}

}  // namespace
}  // namespace recess::gfx
