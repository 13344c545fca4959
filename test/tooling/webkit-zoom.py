"""Opens an address in WebKitGTK at a page zoom, which WebDriver cannot set, and prints the title
that the page gives itself. Needs a screen: xvfb-run python3 webkit-zoom.py ADDRESS ZOOM"""
import ctypes
import ctypes.util
import sys
import time

address, zoom = sys.argv[1:]
gtk = ctypes.CDLL(ctypes.util.find_library('gtk-3'))
webkit = ctypes.CDLL(ctypes.util.find_library('webkit2gtk-4.1') or ctypes.util.find_library('webkit2gtk-4.0'))
gtk.gtk_window_new.restype = ctypes.c_void_p
webkit.webkit_web_context_new_ephemeral.restype = ctypes.c_void_p
webkit.webkit_web_view_new_with_context.restype = ctypes.c_void_p
webkit.webkit_web_view_get_title.restype = ctypes.c_char_p

gtk.gtk_init(None, None)
window = ctypes.c_void_p(gtk.gtk_window_new(0))
context = ctypes.c_void_p(webkit.webkit_web_context_new_ephemeral())
view = ctypes.c_void_p(webkit.webkit_web_view_new_with_context(context))
gtk.gtk_window_set_default_size(window, 1200, 1000)
gtk.gtk_container_add(window, view)
gtk.gtk_widget_show_all(window)
webkit.webkit_web_view_set_zoom_level(view, ctypes.c_double(float(zoom)))
webkit.webkit_web_view_load_uri(view, address.encode())

deadline = time.time() + 90
while not webkit.webkit_web_view_get_title(view):
    if time.time() > deadline:
        sys.exit('The page set no title.')
    if gtk.gtk_events_pending():
        gtk.gtk_main_iteration()
    else:
        time.sleep(0.01)
print(webkit.webkit_web_view_get_title(view).decode())
