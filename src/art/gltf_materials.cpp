#include "art/gltf_materials.hpp"

#include <algorithm>

#include "art/gltf.hpp"
#include "art/image_decoding.hpp"
#include "art/surface_packing.hpp"

namespace inglewold::imported {
namespace {

double number_or(const tinygltf::Value& value, double fallback) {
  return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

double element_or(const tinygltf::Value& list, int index, double fallback) {
  return list.IsArray() ? number_or(list.Get(index), fallback) : fallback;
}

template <class TextureInfo>
Mapping mapping_of(const TextureInfo& texture) {
  const tinygltf::Value& change = member(texture.extensions, "KHR_texture_transform");
  const tinygltf::Value& scale = member(change, "scale");
  const tinygltf::Value& offset = member(change, "offset");
  const double angle = number_or(member(change, "rotation"), 0);
  const auto set = static_cast<int>(number_or(member(change, "texCoord"), texture.texCoord));
  return {texture.index < 0 ? -1 : set,
          {glm::dvec2(std::cos(angle), -std::sin(angle)) * element_or(scale, 0, 1),
           glm::dvec2(std::sin(angle), std::cos(angle)) * element_or(scale, 1, 1),
           glm::dvec2(element_or(offset, 0, 0), element_or(offset, 1, 0))}};
}

/// Older exporters give the colour in an extension instead.
tinygltf::PbrMetallicRoughness base_of(const tinygltf::Material& source) {
  const tinygltf::Value& glossy = member(source.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (!glossy.IsObject()) {
    return source.pbrMetallicRoughness;
  }
  tinygltf::PbrMetallicRoughness base;
  for (int channel = 0; channel < 4; ++channel) {
    base.baseColorFactor[channel] = element_or(member(glossy, "diffuseFactor"), channel, 1);
  }
  const tinygltf::Value& texture = member(glossy, "diffuseTexture");
  base.baseColorTexture.index = static_cast<int>(number_or(member(texture, "index"), -1));
  base.baseColorTexture.texCoord = static_cast<int>(number_or(member(texture, "texCoord"), 0));
  base.baseColorTexture.extensions["KHR_texture_transform"] =
      member(member(texture, "extensions"), "KHR_texture_transform");
  return base;
}

/// Above 1, nothing is left. Buildings are not blended, so glass is solid and only what is nearly
/// clear is cut away.
double cut_of(const tinygltf::Material& source, double opacity) {
  constexpr double kNothingLeft = 2;
  constexpr double kNearlyClear = 0.2;
  if (source.alphaMode == "MASK" && source.alphaCutoff > 0) {
    return opacity < source.alphaCutoff ? kNothingLeft : source.alphaCutoff / opacity;
  }
  if (source.alphaMode == "BLEND") {
    return opacity > 0 ? kNearlyClear : kNothingLeft;
  }
  return 0;
}

float glow_of(const tinygltf::Material& source) {
  const tinygltf::Value& boost = member(source.extensions, "KHR_materials_emissive_strength");
  const double brightest =
      std::ranges::max(source.emissiveFactor) * number_or(member(boost, "emissiveStrength"), 1);
  return static_cast<float>(std::clamp(brightest, 0.0, 1.0));
}

float bounded(double factor, double most) {
  return static_cast<float>(std::clamp(factor, -most, most));
}

Wrap wrap_of(int mode) {
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
    return Wrap::kClamp;
  }
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::kMirror : Wrap::kRepeat;
}

}  // namespace

const Material& Materials::open(int index, const std::string& from) {
  if (!opened_.contains(index)) {
    const auto& source = document_.pick(document_.parts().materials, "materials", index, from);
    opened_.emplace(index, read(source, part_name("materials", index)));
  }
  return opened_.at(index);
}

Material Materials::read(const tinygltf::Material& source, const std::string& part) {
  const tinygltf::PbrMetallicRoughness base = base_of(source);
  const std::vector<double>& factor = base.baseColorFactor;
  const double cut = cut_of(source, factor[3]);
  Material material{.coat = {.colours = decal_of(base.baseColorTexture.index, part),
                             .two_sided = source.doubleSided},
                    .linear_colour = {factor[0], factor[1], factor[2]},
                    .glow = glow_of(source),
                    .on_colours = mapping_of(base.baseColorTexture)};
  if (material.coat.colours.image != nullptr || cut > 1) {
    material.coat.cut_below = static_cast<float>(cut);
  }
  if (material.glow > 0) {
    material.coat.glows = decal_of(source.emissiveTexture.index, part);
    material.on_glows = mapping_of(source.emissiveTexture);
  }
  add_surfaces(source, part, material);
  return material;
}

/// A vertex has no place of its own for these maps, so one that lies unlike the colours is left
/// out.
void Materials::add_surfaces(const tinygltf::Material& source, const std::string& part,
                             Material& material) {
  const auto laid_alike = [&](const auto& texture) {
    if (material.on_colours.set < 0) {
      material.on_colours = mapping_of(texture);
    }
    return mapping_of(texture) == material.on_colours ? decal_of(texture.index, part) : Decal{};
  };
  const tinygltf::PbrMetallicRoughness& base = source.pbrMetallicRoughness;
  material.coat.surfaces = packed_surfaces(
      {laid_alike(source.normalTexture), laid_alike(base.metallicRoughnessTexture),
       laid_alike(source.occlusionTexture), bounded(source.normalTexture.scale, 4),
       bounded(base.roughnessFactor, 1), bounded(source.occlusionTexture.strength, 1)});
  if (const std::shared_ptr<const Image>& packed = material.coat.surfaces.image) {
    texels_ += std::ssize(packed->cells());
    if (texels_ > kMostTexels) {
      document_.fail(part, say("its maps take the model past {} texels", kMostTexels));
    }
  }
}

Decal Materials::decal_of(int texture_index, const std::string& from) {
  if (texture_index < 0) {
    return {};
  }
  const tinygltf::Model& parts = document_.parts();
  const tinygltf::Texture& texture =
      document_.pick(parts.textures, "textures", texture_index, from);
  const std::string part = part_name("textures", texture_index);
  if (texture.source < 0) {
    document_.fail(part, say("has no PNG or JPEG as its \"source\""));
  }
  Decal decal{image_of(texture.source, part)};
  if (texture.sampler >= 0) {
    const auto& sampler = document_.pick(parts.samplers, "samplers", texture.sampler, part);
    decal.across = wrap_of(sampler.wrapS);
    decal.down = wrap_of(sampler.wrapT);
    decal.blocky = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
  }
  return decal;
}

std::shared_ptr<const Image> Materials::image_of(int index, const std::string& from) {
  std::shared_ptr<const Image>& image = images_[index];
  if (image == nullptr) {
    Image whole = decode_image(document_.bytes_of_image(index, from), kLongestImageSide,
                               kMostTexels - texels_, document_.place(part_name("images", index)));
    texels_ += std::ssize(whole.cells());
    image = std::make_shared<const Image>(shrunk_to_fit(std::move(whole), kLongestKeptImageSide));
  }
  return image;
}

}  // namespace inglewold::imported
