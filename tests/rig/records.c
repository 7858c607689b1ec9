// Preloaded over Avahi's compatibility library, which lacks Bonjour's calls for single records.
// It holds one connection at a time.

#define _GNU_SOURCE
#include <avahi-client/publish.h>
#include <avahi-common/simple-watch.h>
#include <dlfcn.h>
#include <dns_sd.h>
#include <stddef.h>

static AvahiSimplePoll *loop;
static AvahiClient *client;

int32_t DNSServiceCreateConnection(DNSServiceRef *ref) {
  if (client) return kDNSServiceErr_BadState;
  if (!loop) loop = avahi_simple_poll_new();
  client = avahi_client_new(avahi_simple_poll_get(loop), 0, NULL, NULL, NULL);
  *ref = (DNSServiceRef)client;
  return client ? 0 : kDNSServiceErr_Unknown;
}

int32_t DNSServiceRegisterRecord(DNSServiceRef ref, DNSRecordRef *record, DNSServiceFlags flags,
                                 uint32_t interface, const char *name, uint16_t type, uint16_t class,
                                 uint16_t length, const void *data, uint32_t seconds,
                                 DNSServiceRegisterRecordReply callback, void *context) {
  if (ref != (DNSServiceRef)client || !callback || flags != kDNSServiceFlagsUnique)
    return kDNSServiceErr_BadParam;
  AvahiEntryGroup *group = avahi_entry_group_new(client, NULL, NULL);
  int failed = !group ||
               avahi_entry_group_add_record(group, interface, AVAHI_PROTO_UNSPEC, 0, name, class,
                                            type, seconds ? seconds : 120, data, length) ||
               avahi_entry_group_commit(group);
  return failed ? kDNSServiceErr_Unknown : 0;
}

void DNSServiceRefDeallocate(DNSServiceRef ref) {
  if (ref != (DNSServiceRef)client) {
    ((void (*)(DNSServiceRef))dlsym(RTLD_NEXT, "DNSServiceRefDeallocate"))(ref);
    return;
  }
  avahi_client_free(client);
  client = NULL;
}
