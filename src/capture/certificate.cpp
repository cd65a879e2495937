#include "capture/certificate.hpp"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/x509v3.h>

#include <string>

#include "core/error.hpp"
#include "net/transport/crypto.hpp"

namespace recess::capture {
namespace {

constexpr long day_s = 24 * 60 * 60;

void require(bool done) {
    if (done) return;
    const char* reason = ERR_reason_error_string(ERR_get_error());
    throw Error("OpenSSL could not make a certificate: {}", reason != nullptr ? reason : "it gave no reason");
}

void add_extension(X509* certificate, int kind, const std::string& value) {
    const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> extension(
        X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str()), X509_EXTENSION_free);
    require(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
}

}  // namespace

Certificate make_certificate(std::span<const net::Address> addresses) {
    Certificate made{{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free},
                     {X509_new(), X509_free}};
    require(made.key && made.x509);
    X509* const x509 = made.x509.get();
    X509_set_version(x509, X509_VERSION_3);
    // Firefox refuses outright a serial number that it has seen from the same issuer with another key.
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(x509), std::uint64_t{net::random_word()} + 1);
    // A phone's clock may be behind this machine's.
    X509_gmtime_adj(X509_getm_notBefore(x509), -day_s);
    X509_gmtime_adj(X509_getm_notAfter(x509), 30 * day_s);

    X509_NAME* const name = X509_get_subject_name(x509);
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, net::bytes_of("Recess Trail").data(), -1, -1, 0);
    X509_set_issuer_name(x509, name);

    std::string names = "DNS:localhost";
    for (const net::Address& address : addresses) names += ",IP:" + address.ip_text();
    add_extension(x509, NID_subject_alt_name, names);
    add_extension(x509, NID_ext_key_usage, "serverAuth");

    require(X509_set_pubkey(x509, made.key.get()) == 1 && X509_sign(x509, made.key.get(), EVP_sha256()) > 0);
    return made;
}

}  // namespace recess::capture
