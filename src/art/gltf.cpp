#include "art/gltf.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

#include "art/gltf_primitive.hpp"

namespace inglewold::imported {
namespace {

constexpr glm::dvec4 kNoRotation{0, 0, 0, 1};

/// `rotation` is a quaternion as glTF orders it. Exporters round it, so it is made a unit one.
glm::dmat4 transform_of(const glm::dvec3& translation, const glm::dvec4& rotation,
                        const glm::dvec3& scale) {
  const glm::dquat turn = glm::normalize(glm::dquat(rotation.w, glm::dvec3(rotation)));
  return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(turn), scale);
}

glm::dmat4 transform_of(const tinygltf::Node& node) {
  if (!node.matrix.empty()) {
    return glm::make_mat4(node.matrix.data());
  }
  return transform_of(
      node.translation.empty() ? glm::dvec3(0) : glm::make_vec3(node.translation.data()),
      node.rotation.empty() ? kNoRotation : glm::make_vec4(node.rotation.data()),
      node.scale.empty() ? glm::dvec3(1) : glm::make_vec3(node.scale.data()));
}

class SceneReader {
 public:
  explicit SceneReader(const std::filesystem::path& path) : document_(path) {}

  Shape read() {
    find_parents();
    // Everything is counted first, so that too large a model is refused before it is built.
    walk_nodes();
    if (triangles_ == 0) {
      document_.fail("", say("its scene has no triangles"));
    }
    shape_.faces.reserve(triangles_);
    for (const auto& [mesh, transform] : placed_) {
      for (const Primitive& primitive : mesh->primitives) {
        primitive.add_faces(transform, number_of(primitive.coat()), shape_.faces);
      }
    }
    return std::move(shape_);
  }

 private:
  struct OpenedMesh {
    std::vector<Primitive> primitives;  ///< Those that have triangles.
    std::size_t triangles = 0;
  };

  void find_parents() {
    parents_.assign(parts_.nodes.size(), -1);
    for (int node = 0; node < std::ssize(parts_.nodes); ++node) {
      for (const int child : parts_.nodes[node].children) {
        if (document_.pick(parents_, "nodes", child, part_name("nodes", node)) >= 0) {
          document_.fail(part_name("nodes", child), say("has two parents, or is in a cycle"));
        }
        parents_[child] = node;
      }
    }
  }

  /// Without a default scene it is the first, and without scenes it is every node.
  [[nodiscard]] std::vector<int> roots() const {
    if (parts_.defaultScene >= 0 || !parts_.scenes.empty()) {
      return document_.pick(parts_.scenes, "scenes", std::max(0, parts_.defaultScene), "scene")
          .nodes;
    }
    std::vector<int> orphans;
    for (int node = 0; node < std::ssize(parents_); ++node) {
      if (parents_[node] < 0) {
        orphans.push_back(node);
      }
    }
    return orphans;
  }

  void walk_nodes() {
    std::vector<std::pair<int, glm::dmat4>> waiting;
    for (const int root : roots()) {
      waiting.emplace_back(root, glm::dmat4(1));
    }
    std::ranges::reverse(waiting);
    std::vector<bool> visited(parts_.nodes.size());
    while (!waiting.empty()) {
      const auto [index, of_parent] = waiting.back();
      waiting.pop_back();
      const tinygltf::Node& node = document_.pick(parts_.nodes, "nodes", index, "scene");
      const std::string part = part_name("nodes", index);
      if (visited[index]) {
        document_.fail(part, say("is in the scene twice, or in a cycle"));
      }
      visited[index] = true;
      const glm::dmat4 transform = of_parent * transform_of(node);
      visit(node, transform, part);
      std::ranges::for_each(node.children.rbegin(), node.children.rend(),
                            [&](int child) { waiting.emplace_back(child, transform); });
    }
  }

  void visit(const tinygltf::Node& node, const glm::dmat4& transform, const std::string& part) {
    for (const auto& [name, mark] :
         {std::pair("entrance", &shape_.entrance), std::pair("chimney", &shape_.chimney)}) {
      if (!*mark && ascii_lower_case(node.name) == name) {
        if (!is_within_reach(transform[3])) {
          document_.fail(part, say("has a coordinate beyond {}", kLargestCoordinate));
        }
        *mark = transform[3];
      }
    }
    if (node.mesh < 0) {
      return;
    }
    if (node.skin >= 0) {
      note(say("Skins are left out: a skinned mesh is drawn as it was bound."));
    }
    const OpenedMesh& mesh = open_mesh(node.mesh, part);
    const tinygltf::Value& copies =
        member(member(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
    if (mesh.triangles > 0 && copies.Size() > 0) {
      place_copies(mesh, transform, copies, part);
    } else if (mesh.triangles > 0) {
      place(mesh, transform);
    }
  }

  void place_copies(const OpenedMesh& mesh, const glm::dmat4& transform,
                    const tinygltf::Value& attributes, const std::string& part) {
    std::optional<std::size_t> count;
    const auto open = [&](const char* name, int components) -> const Accessor* {
      if (!attributes.Has(name)) {
        return nullptr;
      }
      const Accessor& accessor =
          accessors_.open(attributes.Get(name).GetNumberAsInt(), components, components, part);
      if (count.value_or(accessor.size()) != accessor.size()) {
        document_.fail(part, say("its instances' attributes differ in length"));
      }
      count = accessor.size();
      return &accessor;
    };
    const Accessor* translations = open("TRANSLATION", 3);
    const Accessor* rotations = open("ROTATION", 4);
    const Accessor* scales = open("SCALE", 3);
    for (std::size_t i = 0; i < count.value_or(1); ++i) {
      const auto read = [i](const Accessor* accessor, const glm::dvec4& fallback) {
        return accessor == nullptr ? fallback : (*accessor)[i];
      };
      place(mesh,
            transform * transform_of(read(translations, glm::dvec4(0)),
                                     read(rotations, kNoRotation), read(scales, glm::dvec4(1))));
    }
  }

  void place(const OpenedMesh& mesh, const glm::dmat4& transform) {
    triangles_ += mesh.triangles;
    if (triangles_ > kMostTriangles) {
      document_.fail("",
                     say("has {} triangles or more; the limit is {}", triangles_, kMostTriangles));
    }
    placed_.emplace_back(&mesh, transform);
  }

  const OpenedMesh& open_mesh(int index, const std::string& from) {
    const tinygltf::Mesh& source = document_.pick(parts_.meshes, "meshes", index, from);
    const auto [entry, is_new] = meshes_.try_emplace(index);
    OpenedMesh& mesh = entry->second;
    for (std::size_t i = 0; is_new && i < source.primitives.size(); ++i) {
      const Primitive primitive(document_, accessors_, materials_, source.primitives[i],
                                fmt::format("meshes[{}].primitives[{}]", index, i));
      if (!source.primitives[i].targets.empty()) {
        note(say("Morph targets are left out."));
      }
      if (primitive.triangle_count() == 0) {
        note(say("Points, lines and empty primitives are left out."));
      } else {
        mesh.triangles += primitive.triangle_count();
        mesh.primitives.push_back(primitive);
      }
    }
    return mesh;
  }

  int number_of(const Coat& coat) {
    const auto number = std::ranges::find(shape_.coats, coat) - shape_.coats.begin();
    if (number == std::ssize(shape_.coats)) {
      shape_.coats.push_back(coat);
    }
    if (shape_.coats.size() > kMostCoats) {
      document_.fail("", say("has more than {} differently textured materials", kMostCoats));
    }
    return static_cast<int>(number);
  }

  void note(const std::string& words) {
    if (std::ranges::find(shape_.notes, words) == shape_.notes.end()) {
      shape_.notes.push_back(words);
    }
  }

  Document document_;
  const tinygltf::Model& parts_ = document_.parts();
  Accessors accessors_{document_};
  Materials materials_{document_};
  std::vector<int> parents_;
  std::map<int, OpenedMesh> meshes_;
  std::vector<std::pair<const OpenedMesh*, glm::dmat4>> placed_;
  std::size_t triangles_ = 0;
  Shape shape_;
};

}  // namespace

Shape read_gltf(const std::filesystem::path& path) {
  return SceneReader(path).read();
}

}  // namespace inglewold::imported
