/* GLib must have a libintl. This one translates nothing, since Adjutant shows none of GLib's messages. */
#pragma once

/* Windows has no such category, and GNU gettext gives it this number. */
#define LC_MESSAGES 1729

#ifdef __cplusplus
extern "C" {
#endif

char* gettext(const char* text) __attribute__((format_arg(1)));
char* dgettext(const char* domain, const char* text) __attribute__((format_arg(2)));
char* dcgettext(const char* domain, const char* text, int category) __attribute__((format_arg(2)));
char* ngettext(const char* one, const char* many, unsigned long count);
char* dngettext(const char* domain, const char* one, const char* many, unsigned long count);
char* textdomain(const char* domain);
char* bindtextdomain(const char* domain, const char* folder);
char* bind_textdomain_codeset(const char* domain, const char* encoding);

#ifdef __cplusplus
}
#endif
