#include "platform/headless_context.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include "core/error.h"

// Its macros must not meet the headers above.
#include <X11/Xlib.h>

namespace scumble {
namespace {

EGLContext core_context(EGLDisplay display) {
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
    return EGL_NO_CONTEXT;
  constexpr std::array<EGLint, 7> kCore45{
      EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 5, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCore45.data());
}

bool make_current(EGLDisplay display, EGLContext context) {
  return eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

}  // namespace

HeadlessContext::HeadlessContext() {
  const auto query_devices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  std::array<EGLDeviceEXT, 32> devices{};
  EGLint count = 0;
  if (query_devices != nullptr) query_devices(devices.size(), devices.data(), &count);
  if (count == 0)
    throw Error("no graphics driver was found through EGL; Mesa's software driver needs no GPU (libegl-mesa0)");
  for (int i = 0; i < count; ++i) {
    display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
    context_ = core_context(display_);
    if (context_ != EGL_NO_CONTEXT && make_current(display_, context_)) return;
  }
  throw Error("no graphics driver here offers OpenGL 4.5; update it, or install Mesa's software driver (libegl-mesa0)");
}

HeadlessContext::~HeadlessContext() {
  make_current(display_, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

GlLoader HeadlessContext::loader() { return eglGetProcAddress; }

SideContext::SideContext() {
  Display* connection = XOpenDisplay(nullptr);
  if (connection == nullptr) throw Error("the desktop allows no further connection, which painting needs");
  connection_.reset(connection, XCloseDisplay);
  display_.reset(eglGetPlatformDisplay(EGL_PLATFORM_X11_KHR, connection, nullptr), eglTerminate);
  context_ = core_context(display_.get());
  if (context_ == EGL_NO_CONTEXT)
    throw Error("the graphics driver does not offer OpenGL 4.5 through EGL (error 0x{:x}); update it", eglGetError());
}

void SideContext::enter() const {
  if (!make_current(display_.get(), context_))
    throw Error("the graphics driver cannot paint beside the window (EGL error 0x{:x})", eglGetError());
}
void SideContext::leave() { eglReleaseThread(); }

}  // namespace scumble
