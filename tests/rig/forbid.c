// Preloaded over Avahi's compatibility library. While the file named by FORBIDDEN exists, it acts as
// Bonjour does for an app that has been refused the local network.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <dns_sd.h>
#include <stdlib.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))
#define POLICY_DENIED (-65570)

static DNSServiceBrowseReply reply;

static int forbidden(void) { return access(getenv("FORBIDDEN"), F_OK) == 0; }

static void deny(DNSServiceRef ref, DNSServiceFlags flags, uint32_t interface, int32_t error,
                 const char *name, const char *type, const char *domain, void *context) {
  reply(ref, 0, 0, POLICY_DENIED, "", type, ".", context);
}

int32_t DNSServiceBrowse(DNSServiceRef *ref, DNSServiceFlags flags, uint32_t interface,
                         const char *type, const char *domain, DNSServiceBrowseReply callback,
                         void *context) {
  reply = callback;
  return REAL(DNSServiceBrowse)(ref, flags, interface, type, domain, forbidden() ? deny : callback,
                                context);
}

int32_t DNSServiceRegister(DNSServiceRef *ref, DNSServiceFlags flags, uint32_t interface,
                           const char *name, const char *type, const char *domain, const char *host,
                           uint16_t port, uint16_t length, const void *txt,
                           DNSServiceRegisterReply callback, void *context) {
  return REAL(DNSServiceRegister)(ref, flags, interface, name, forbidden() ? "_unseen._tcp" : type,
                                  domain, host, port, length, txt, callback, context);
}
