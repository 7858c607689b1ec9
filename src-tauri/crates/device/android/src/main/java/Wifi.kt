package org.ataxxgame.device

import android.content.Context
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities
import android.net.NetworkCapabilities.NET_CAPABILITY_VALIDATED
import android.net.NetworkRequest
import android.net.wifi.WifiManager

/** The multicast lock, and the use of a Wi-Fi network that has no internet. */
internal class Wifi(context: Context) : ConnectivityManager.NetworkCallback() {
    private val networks = context.getSystemService(ConnectivityManager::class.java)
    private val lock =
        context.getSystemService(WifiManager::class.java)?.createMulticastLock("ataxx")
    private var requested = false

    @Synchronized
    fun provide(needs: Needs) {
        if (lock != null && needs.multicast != lock.isHeld) {
            if (needs.multicast) lock.acquire() else lock.release()
        }
        if (needs.wifi == requested) return
        if (needs.wifi) {
            val wifi = NetworkRequest.Builder().addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
            networks?.requestNetwork(wifi.build(), this)
        } else {
            networks?.unregisterNetworkCallback(this)
            networks?.bindProcessToNetwork(null)
        }
        requested = needs.wifi
    }

    // Before Android 8, no onCapabilitiesChanged follows.
    override fun onAvailable(network: Network) {
        networks?.getNetworkCapabilities(network)?.let { onCapabilitiesChanged(network, it) }
    }

    // Without internet on the Wi-Fi, new sockets would use mobile data. With it they are left
    // unbound, so that they also reach the devices on this phone's hotspot.
    override fun onCapabilitiesChanged(network: Network, networkCapabilities: NetworkCapabilities) {
        val hasInternet = networkCapabilities.hasCapability(NET_CAPABILITY_VALIDATED)
        bind(network.takeUnless { hasInternet })
    }

    override fun onLost(network: Network) {
        bind(null)
    }

    // Callbacks come on another thread, and one may be under way when the request ends.
    @Synchronized
    private fun bind(network: Network?) {
        if (requested) networks?.bindProcessToNetwork(network)
    }
}
