#include "art/gltf.hpp"

#include <stb_image_write.h>

#include "art/imported_building.hpp"
#include "art/imported_footprint.hpp"
#include "art/imported_levels.hpp"
#include "support/gltf_file.hpp"
#include "support/scratch.hpp"

namespace inglewold::imported {
namespace {

using testing::AllOf;
using testing::HasSubstr;

MATCHER_P3(is_about, x, y, z, "") {
  return glm::distance(glm::vec3(arg), glm::vec3(x, y, z)) < 0.02F;
}

nlohmann::json parsed(const char* text) {
  return nlohmann::json::parse(text);
}

/// Red on the left, and blue on the right.
Image two_colours() {
  Image image({32, 16});
  for (const Tile texel : image.bounds()) {
    image[texel] = texel.x < 16 ? glm::u8vec4(255, 0, 0, 255) : glm::u8vec4(0, 0, 255, 255);
  }
  return image;
}

std::string jpeg_of(const Image& image) {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  stbi_write_jpg_to_func(append, &bytes, image.size().x, image.size().y, 4, image.cells().data(),
                         95);
  return bytes;
}

class Gltf : public testing::Test {
 protected:
  Shape read() { return read_gltf(scratch.write("inn.glb", file.glb())); }
  Shape read_text() { return read_gltf(scratch.write("inn.gltf", file.json.dump())); }
  Corner corner(int number) { return read().faces.at(0).corners.at(number); }
  Plot plot(float scale = 1) { return propose_plot(stood_on_its_plot(read(), scale)); }
  ModelRecipes recipes(float scale = 1) {
    return recipes_for(
        std::array{ModelFile{"inn", scratch.write("inn.glb", file.glb()), scale, "b.toml:7"}});
  }

  Scratch scratch;
  GltfFile file = GltfFile::triangle();
};

TEST_F(Gltf, NodesPlaceTheirMeshesAndTheEntranceThroughAllTheirParents) {
  file.json["nodes"] = parsed(R"([
    {"matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 10,0,0,1], "children": [1], "mesh": 0},
    {"rotation": [0,0.7071,0,0.7071], "translation": [0,1,0], "scale": [3,1,1], "mesh": 0, "children": [2]},
    {"name": "ENTRANCE", "translation": [0,0,1]},
    {"name": "not in the scene", "mesh": 0}])");
  const Shape shape = read();
  ASSERT_EQ(shape.faces.size(), 2);
  EXPECT_THAT(shape.faces[0].corners[1].position, is_about(12, 0, 0));
  EXPECT_THAT(shape.faces[1].corners[1].position, is_about(10, 2, -6));
  EXPECT_THAT(shape.entrance.value_or(glm::vec3(0)), is_about(12, 2, 0));

  file.json.erase("scene");
  EXPECT_EQ(read().faces.size(), 2);
  file.json.erase("scenes");
  EXPECT_EQ(read().faces.size(), 3);
}

TEST_F(Gltf, AMirroredNodeStillFacesOutwards) {
  file.set("NORMAL", {0, 0, 1, 0, 0, 1, 0, 0, 1});
  for (const int z : {1, -1}) {
    file.json["nodes"][0]["scale"] = {-z, 1, z};
    const Face face = read().faces[0];
    EXPECT_THAT(face.twice_area(), is_about(0, 0, z));
    EXPECT_THAT(face.corners[0].normal, is_about(0, 0, z));
  }
}

TEST_F(Gltf, StripsAndFansFaceOneWayAndLinesAreLeftOut) {
  file.set("POSITION", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
  file.primitive()["mode"] = 5;
  EXPECT_THAT(read().faces.at(1).corners[0].normal, is_about(0, 0, 1));
  file.primitive()["mode"] = 6;
  file.set_indices({0, 1, 3, 2});
  file.json["meshes"][0]["primitives"].push_back(
      parsed(R"({"attributes": {"POSITION": 0}, "mode": 1})"));
  const Shape shape = read();
  ASSERT_EQ(shape.faces.size(), 2);
  EXPECT_THAT(shape.faces[1].corners[0].normal, is_about(0, 0, 1));
  EXPECT_THAT(shape.notes, testing::ElementsAre(HasSubstr("lines")));
}

TEST_F(Gltf, AccessorsMayBeQuantisedSpacedOutOrSparse) {
  file.json["extensionsRequired"] = {"KHR_mesh_quantization"};
  file.primitive()["attributes"]["POSITION"] = file.add_accessor<std::int16_t>(
      {0, 0, 0, 9, -32768, 0, 0, 9, 0, 32767, 0, 9}, GltfFile::kShort, 3);
  file.json["accessors"][1]["count"] = 3.0;
  file.json["bufferViews"][1]["byteStride"] = 8;
  EXPECT_THAT(corner(2).position, is_about(0, 32767, 0));
  file.json["accessors"][1]["normalized"] = true;
  EXPECT_THAT(corner(1).position, is_about(-1, 0, 0));

  file = GltfFile::triangle();
  file.add_accessor<std::uint8_t>({2}, GltfFile::kUnsignedByte, 1);
  file.add_accessor<float>({7, 8, 9}, GltfFile::kFloat, 3);
  file.json["accessors"][0]["sparse"] = parsed(
      R"({"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}})");
  EXPECT_THAT(corner(1).position, is_about(1, 0, 0));
  file.json["accessors"][0].erase("bufferView");
  EXPECT_THAT(corner(1).position, is_about(0, 0, 0));
  EXPECT_THAT(corner(2).position, is_about(7, 8, 9));
}

TEST_F(Gltf, InstancesAreCountedAgainstTheLimit) {
  auto& attributes = file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
  attributes["TRANSLATION"] = file.add_accessor<float>({0, 0, 0, 0, 0, 5}, GltfFile::kFloat, 3);
  EXPECT_THAT(read().bounds().high, is_about(1, 1, 5));
  file.json["accessors"][1] =
      parsed(R"({"componentType": 5126, "type": "VEC3", "count": 2000000000})");
  EXPECT_THAT(refusal_of([&] { return read(); }), HasSubstr("the limit is 500000"));
}

TEST_F(Gltf, LinearColoursBecomeSrgbAndEmissionBecomesLamps) {
  file.set("COLOR_0", {1, 0.5F, 0, 1, 1, 1, 1, 1, 1});
  file.material() = parsed(R"({"emissiveFactor": [0.9, 0.2, 0], "doubleSided": true,
    "pbrMetallicRoughness": {"baseColorFactor": [0.214, 1, 1, 1]}})");
  EXPECT_THAT(corner(0).colour, is_about(0.5, 0.735, 0));
  EXPECT_TRUE(read().coats.at(0).two_sided);
  EXPECT_THAT(recipes()[0].make(0).lamps, testing::Optional(testing::SizeIs(1)));
}

TEST_F(Gltf, ATextureKeepsItsSamplerItsSetAndItsTransform) {
  for (const std::string& image : {encode_png(two_colours()), jpeg_of(two_colours())}) {
    file.set_texture(image);
    file.set("TEXCOORD_1", {0, 0, 1, 0, 0, 1}, 2);
    file.json["samplers"] = parsed(R"([{"wrapS": 33648, "wrapT": 33071}])");
    file.json["textures"][0]["sampler"] = 0;
    file.material()["alphaMode"] = "MASK";
    file.material()["pbrMetallicRoughness"]["baseColorTexture"] =
        parsed(R"({"index": 0, "texCoord": 1,
      "extensions": {"KHR_texture_transform": {"offset": [5, 0], "scale": [2, 3], "rotation": 1.5708}}})");
    EXPECT_THAT(corner(1).on_decals, is_about(5, -2, 0));
    const Coat coat = read().coats.at(0);
    EXPECT_EQ(coat.cut_below, 0.5F);
    EXPECT_THAT(coat.colours.at({0.1F, 9}), is_about(1, 0, 0));
    EXPECT_THAT(coat.colours.at({1.1F, 9}), is_about(0, 0, 1));
  }
}

TEST_F(Gltf, ABufferIsEmbeddedOrWithinTheModelsFolder) {
  scratch.write("a b+ü.bin", file.binary + "and more");
  file.json["buffers"][0]["uri"] = "./a%20b+%C3%BC.bin";
  EXPECT_EQ(read_gltf(scratch.write("inn.gltf", "\xef\xbb\xbf" + file.json.dump())).faces.size(),
            1);
  file.json["buffers"][0]["uri"] = "data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
  EXPECT_THAT(read_text().bounds().high, is_about(1, 1, 0));
  file.json["buffers"][0]["uri"] = "lost.bin";
  EXPECT_THAT(refusal_of([&] { return read_text(); }),
              AllOf(HasSubstr("inn.gltf: buffers[0]"), HasSubstr("lost.bin")));

  Scratch elsewhere;
  const std::filesystem::path outside = elsewhere.write("a.bin", file.binary);
  std::filesystem::create_symlink(outside, scratch / "link.bin");
  for (const std::string& uri :
       {outside.string(), outside.lexically_relative(scratch.path()).string(),
        std::string("link.bin")}) {
    file.json["buffers"][0]["uri"] = uri;
    EXPECT_THAT(refusal_of([&] { return read_text(); }), HasSubstr("outside the model's folder"));
  }
}

TEST_F(Gltf, ABrokenFileIsRefusedByNameAndCause) {
  const std::vector<std::array<const char*, 3>> faults{
      {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])", "KHR_draco_mesh_compression"},
      {"/asset/version", R"("1.0")", "is glTF 1.0"},
      {"/scene", "4", "scenes[4]"},
      {"/scenes/0/nodes", "[]", "no triangles"},
      {"/nodes/0/children", "[0]", "cycle"},
      {"/nodes/0/mesh", "4294967296", "nodes[0].mesh: must be a whole number"},
      {"/nodes/0/scale", "[1, 1]", "nodes[0].scale: must be a list of 3"},
      {"/nodes/0/scale", "[1e9, 1, 1]", "coordinate beyond"},
      {"/accessors/0/count", "1000000000", "accessors[0]: its 1000000000 elements end at"},
      {"/accessors/0/count", "2", "refers to vertex"},
      {"/accessors/0/type", R"("VEC2")", "POSITION: needs elements of 3"},
      {"/accessors/1/count", "2", "only 2 of TEXCOORD_0"},
      {"/accessors/2/count", "4", "whole triangles"},
      {"/bufferViews/0/byteStride", "4", "only 4 apart"},
      {"/bufferViews/3/byteLength", "99999", "bufferViews[3]: ends at byte"},
      {"/bufferViews/3/byteLength", "50", "images[0]: is a broken PNG"},
      {"/buffers/0/byteLength", "99999", "buffers[0]: is cut short"},
      {"/images/0/bufferView", "0", "neither a PNG nor a JPEG"},
      {"/textures/0/sampler", "0", "samplers[0]"}};
  for (const auto& [pointer, value, cause] : faults) {
    file = GltfFile::box(2, 2, 2);
    file.set_texture(encode_png(two_colours()));
    file.json[nlohmann::json::json_pointer(pointer)] = parsed(value);
    EXPECT_THAT(refusal_of([&] { return read(); }),
                AllOf(HasSubstr("inn.glb: "), HasSubstr(cause)));
  }
  file = GltfFile::triangle();
  file.set("POSITION", {0, 0, 0, 1, NAN, 0, 0, 1, 0});
  EXPECT_THAT(refusal_of([&] { return read(); }), HasSubstr("element 1 is not a finite number"));
  for (const auto& [bytes, cause] : std::vector<std::array<std::string, 2>>{
           {"", "is empty"},
           {"{\n\"asset\":", "line 2"},
           {file.glb().substr(0, 99), "cut short"},
           {"{\"extras\":" + std::string(100'000, '['), "nested more than"}}) {
    EXPECT_THAT(refusal_of([&] { return read_gltf(scratch.write("inn.glb", bytes)); }),
                HasSubstr(cause));
  }
}

TEST_F(Gltf, ALargeImageIsHalvedAndAHugeOneRefused) {
  file.set_texture(encode_png(Image({5000, 3})));
  EXPECT_EQ(read().coats.at(0).colours.image->size(), (Tile{1250, 1}));
  file.set_texture(encode_png(Image({kLongestImageSide + 1, 1})));
  EXPECT_THAT(refusal_of([&] { return read(); }), HasSubstr("the limit is 8192 a side"));
}

TEST_F(Gltf, AMutatedFileIsBuiltOrRefused) {
  constexpr int kMutations = 3000;
  const nlohmann::json values =
      parsed(R"([0, 1, 2, 3, 4, 5, 6, -1, 5121, 5125, 2147483647, 1e-30, 1e8, 1e300,
    0.5, null, true, "VEC4", "MAT4", "MASK", [], {}, [0], [0, 0, 0]])");
  file = GltfFile::box(1, 1, 1);
  file.set_texture(jpeg_of(two_colours()));
  file.add_entrance({0, 0, 1});
  file.json["nodes"][0]["scale"] = {1, 1, 1};
  const GltfFile sound = file;
  const nlohmann::json leaves = sound.json.flatten();
  int built = 0;
  for (int seed = 0; seed < kMutations; ++seed) {
    Random random = Random::stream(seed, "gltf");
    file = sound;
    if (seed % 2 == 0) {
      const nlohmann::json::json_pointer leaf(
          std::next(leaves.begin(), random.below(static_cast<int>(leaves.size()))).key());
      const bool parent = seed % 6 == 0 && !leaf.parent_pointer().empty();
      file.json[parent ? leaf.parent_pointer() : leaf] =
          values[random.below(static_cast<int>(values.size()))];
    }
    std::string bytes = file.glb();
    if (seed % 2 == 1) {
      bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
    }
    std::filesystem::remove(scratch / "inn.glb");  // Writing over it would wait for the disk.
    const std::string outcome = refusal_of([&] {
      for (const ModelRecipe& recipe :
           recipes_for(std::array{ModelFile{"inn", scratch.write("inn.glb", bytes)}})) {
        EXPECT_EQ(recipe.make(0).levels.size(), kLeastApparentRadii.size());
      }
      return ++built;
    });
    EXPECT_THAT(outcome, testing::AnyOf(HasSubstr("inn.glb: "), HasSubstr("accepted"))) << seed;
  }
  EXPECT_THAT(built, AllOf(testing::Gt(kMutations / 20), testing::Lt(kMutations / 2)));
}

TEST_F(Gltf, ThePlotHoldsTheModelAndItsDoorIsBesideTheEntrance) {
  file = GltfFile::box(6.2F, 4, 3);
  EXPECT_EQ(plot().size, (Tile{3, 2}));
  EXPECT_EQ(plot().door, (Tile{1, 2}));
  EXPECT_EQ(plot(2).size, (Tile{6, 3}));
  for (const auto& [entrance, door] :
       std::vector<std::pair<std::array<float, 3>, Tile>>{{{5.5F, 0, 3}, {2, 2}},
                                                          {{1, 0, 0}, {0, -1}},
                                                          {{0, 0, 2}, {-1, 1}},
                                                          {{50, 0, 1}, {3, 0}}}) {
    file = GltfFile::box(6.2F, 4, 3);
    file.add_entrance(entrance);
    EXPECT_EQ(plot().door, door);
  }
}

TEST_F(Gltf, SmokeRisesFromANodeNamedChimneyWhereverTheModelIsStood) {
  file = GltfFile::box(6, 4, 2);
  EXPECT_FALSE(recipes().front().make(0).chimney);
  file.add_entrance({5, 4, 1});
  file.json["nodes"].back()["name"] = "Chimney";
  EXPECT_THAT(recipes(2).front().make(0).chimney.value_or(glm::vec3(0)), is_about(4, 8, 0));
}

TEST_F(Gltf, AModelInCentimetresIsRefusedWithTheScaleThatFits) {
  file = GltfFile::box(600, 400, 300);
  EXPECT_THAT(refusal_of([&] { return recipes(); }),
              AllOf(HasSubstr("b.toml:7: "), HasSubstr("model_scale = 0.01")));
  EXPECT_EQ(recipes(0.01F).size(), 3);
}

TEST_F(Gltf, StagesRiseAndFarLevelsKeepTheTexturesColourWithFewerTriangles) {
  file = GltfFile::box(6, 4, 3);
  file.set_texture(encode_png(Image({4, 4}, {0, 200, 0, 255})));
  std::vector<float> heights;
  for (const ModelRecipe& recipe : recipes()) {
    const std::vector<Mesh> levels = recipe.make(0).levels;
    EXPECT_TRUE(std::ranges::is_sorted(levels, std::greater{}, &Mesh::triangle_count));
    EXPECT_EQ(levels.back().vertices.at(0).colour_and_openness, glm::u8vec4(0, 200, 0, 255));
    const auto height = [](const Vertex& vertex) { return vertex.position.y; };
    heights.push_back(height(std::ranges::max(levels[0].vertices, {}, height)));
  }
  EXPECT_THAT(heights, testing::Pointwise(testing::FloatNear(0.01F), {4.0F, 0.8F, 2.2F}));
}

}  // namespace
}  // namespace inglewold::imported
