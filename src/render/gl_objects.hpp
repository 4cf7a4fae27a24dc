#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

#include "core/tile.hpp"

namespace inglewold {

enum class GlKind : std::uint8_t {
  kBuffer,
  kVertexArray,
  kTexture,
  kFramebuffer,
  kRenderbuffer,
  kProgram,
  kQuery,
  kSampler
};

GLuint create_gl_object(GlKind kind);
void delete_gl_object(GlKind kind, GLuint name);

/// Owns one OpenGL object. It must go before its context does.
template <GlKind kKind>
class GlObject {
 public:
  GlObject() : name_(create_gl_object(kKind)) {}
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject() { delete_gl_object(kKind, name_); }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_;
};

using Buffer = GlObject<GlKind::kBuffer>;
using VertexArray = GlObject<GlKind::kVertexArray>;
using Texture = GlObject<GlKind::kTexture>;
using Framebuffer = GlObject<GlKind::kFramebuffer>;
using Renderbuffer = GlObject<GlKind::kRenderbuffer>;
using Program = GlObject<GlKind::kProgram>;
using Query = GlObject<GlKind::kQuery>;
using Sampler = GlObject<GlKind::kSampler>;

/// Each texture keeps a unit of its own, and every shader knows it there. The interface has unit 0.
enum class TextureUnit : std::uint8_t {
  kInterface,
  kShadowMap,
  kGroundPoints,
  kGroundColours,
  kGroundWeights,
  kMoreGroundWeights,
  kGroundTextures,
  kClouds,
  kNoise,
  kLeafAtlas,
  kImportedColours,
  kImportedGlows,
  kImportedSurfaces,
  kLightGrid,
  kPicture,
  kGlow,
  kTrails,
  kProbeGround,
  kProbeLight,
  kImpostorColours,
  kImpostorSurfaces,
  kPalettes,
  kShadowDepths,
  kSkyMap,
  kGroundSurfaces,
  kLeafSurfaces,
  kDepth,
  kShares,
  kHalfSize,
  kHistory,
  kGrade
};

/// Binds a texture to its unit, where later calls on its target find it.
void select_texture(const Texture& texture, TextureUnit unit, GLenum target = GL_TEXTURE_2D);

struct TextureFormat {
  GLint stored_as;
  GLenum channels;
  GLenum channel_type;
  GLint filter;
  GLint wrap = GL_CLAMP_TO_EDGE;
};

/// Leaves it selected. `pixels` may be null.
Texture make_texture(TextureUnit unit, Tile size, const TextureFormat& format, const void* pixels);

/// For the texture that is selected.
void add_mipmaps();

/// What the driver says that its texels take. Leaves it selected.
std::int64_t bytes_of_texture(const Texture& texture, TextureUnit unit);

/// Binds a buffer and replaces its contents.
template <class T>
void upload(const Buffer& buffer, GLenum target, std::span<const T> items, GLenum usage) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

/// OpenGL takes offsets into buffers as pointers.
const void* buffer_offset(std::size_t bytes);

struct Attribute {
  GLuint location;
  GLint components;
  GLenum type;  ///< Integers are read as shares of 1.
  std::size_t offset;
};

enum class Rate : std::uint8_t { kPerVertex, kPerInstance };

/// Points attributes of the bound vertex array into the bound buffer.
void set_attributes(std::initializer_list<Attribute> attributes, std::size_t stride, Rate rate);

/// What a picture took.
struct DrawCounts {
  int draws = 0;
  std::int64_t triangles = 0;

  void add(std::size_t indices, std::size_t instances) {
    ++draws;
    triangles += static_cast<std::int64_t>(indices / 3 * instances);
  }
};

/// Draws and counts vertices that have no indices, with the program that is in use. The layout has
/// no attributes if the shader makes the vertices.
void draw_triangles(const VertexArray& layout, std::size_t vertices, DrawCounts& counts);

}  // namespace inglewold
