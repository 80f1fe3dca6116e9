#!/bin/sh
set -eu

# Docker collects only standard output and standard error.
ln -sf /dev/stdout /var/log/nginx/liarsdice.log
ln -sf /dev/stderr /var/log/nginx/liarsdice-error.log

# nginx refuses to start if it is told to listen on IPv6 and the kernel has none.
rm -f /etc/nginx/liarsdice-ipv6.conf
if [ -e /proc/net/if_inet6 ]; then
    cp /deploy/liarsdice-ipv6.conf /etc/nginx/
fi

exec nginx -g 'daemon off;'
