#include "render/gl_objects.hpp"

#include <bit>

#include "perf/memory.hpp"

namespace inglewold {

GLuint create_gl_object(GlKind kind) {
  GLuint name = 0;
  switch (kind) {
    case GlKind::kBuffer:
      glGenBuffers(1, &name);
      break;
    case GlKind::kVertexArray:
      glGenVertexArrays(1, &name);
      break;
    case GlKind::kTexture:
      glGenTextures(1, &name);
      break;
    case GlKind::kFramebuffer:
      glGenFramebuffers(1, &name);
      break;
    case GlKind::kRenderbuffer:
      glGenRenderbuffers(1, &name);
      break;
    case GlKind::kProgram:
      name = glCreateProgram();
      break;
    case GlKind::kQuery:
      glGenQueries(1, &name);
      break;
    case GlKind::kSampler:
      glGenSamplers(1, &name);
      break;
  }
  return name;
}

void delete_gl_object(GlKind kind, GLuint name) {
  switch (kind) {
    case GlKind::kBuffer:
      glDeleteBuffers(1, &name);
      break;
    case GlKind::kVertexArray:
      glDeleteVertexArrays(1, &name);
      break;
    case GlKind::kTexture:
      glDeleteTextures(1, &name);
      break;
    case GlKind::kFramebuffer:
      glDeleteFramebuffers(1, &name);
      break;
    case GlKind::kRenderbuffer:
      glDeleteRenderbuffers(1, &name);
      break;
    case GlKind::kProgram:
      glDeleteProgram(name);
      break;
    case GlKind::kQuery:
      glDeleteQueries(1, &name);
      break;
    case GlKind::kSampler:
      glDeleteSamplers(1, &name);
      break;
  }
}

void select_texture(const Texture& texture, TextureUnit unit, GLenum target) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(target, texture.name());
}

Texture make_texture(TextureUnit unit, Tile size, const TextureFormat& format, const void* pixels) {
  Texture texture;
  select_texture(texture, unit);
  glTexImage2D(GL_TEXTURE_2D, 0, format.stored_as, size.x, size.y, 0, format.channels,
               format.channel_type, pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, format.wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, format.wrap);
  return texture;
}

void add_mipmaps() {
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

std::int64_t bytes_of_texture(const Texture& texture, TextureUnit unit) {
  const auto ask = [](GLenum question) {
    GLint answer = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, question, &answer);
    return std::int64_t{answer};
  };
  select_texture(texture, unit);
  const std::int64_t bits = ask(GL_TEXTURE_RED_SIZE) + ask(GL_TEXTURE_GREEN_SIZE) +
                            ask(GL_TEXTURE_BLUE_SIZE) + ask(GL_TEXTURE_ALPHA_SIZE) +
                            ask(GL_TEXTURE_DEPTH_SIZE);
  return ask(GL_TEXTURE_WIDTH) * ask(GL_TEXTURE_HEIGHT) * bits / 8;
}

const void* buffer_offset(std::size_t bytes) {
  return std::bit_cast<const void*>(bytes);
}

void set_attributes(std::initializer_list<Attribute> attributes, std::size_t stride, Rate rate) {
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(attribute.location);
    glVertexAttribPointer(attribute.location, attribute.components, attribute.type,
                          attribute.type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), buffer_offset(attribute.offset));
    glVertexAttribDivisor(attribute.location, rate == Rate::kPerInstance ? 1 : 0);
  }
}

void draw_triangles(const VertexArray& layout, std::size_t vertices, DrawCounts& counts) {
  glBindVertexArray(layout.name());
  const UncountedAllocations drivers_own;
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices));
  counts.add(vertices, 1);
}

}  // namespace inglewold
