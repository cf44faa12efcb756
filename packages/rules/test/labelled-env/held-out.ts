// These were written after the tuning, and measure it. Whoever tunes the rule on them must write a new set.
import { base64, fake, hex, jwt, login, pem, rows, UUID } from './made-up.ts';

const CREDENTIALS = String.raw`
TANDOOR_POSTGRES_PASSWORD recipes
VIKUNJA_SERVICE_JWTSECRET made-up-tasks
WIKI_DB_PASS wikijsrocks
CMD_SESSION_SECRET notes-made-up
SEARXNG_SECRET ultrasecretkey
UMAMI_HASH_SALT ${hex(32)}
MATOMO_DATABASE_PASSWORD stats2025
LISTMONK_db__password listmonk
CHATWOOT_SECRET_KEY_BASE ${hex(64)}
ZULIP_SECRETS_email_password hunter2
TAIGA_SECRET_KEY taiga-made-up-key
FORGEJO__mailer__PASSWD mailpass
WEBLATE_ADMIN_PASSWORD translate!
NETBOX_SUPERUSER_API_TOKEN ${hex(40)}
AWX_ADMIN_PASSWORD password
RUNDECK_STORAGE_CONVERTER_1_CONFIG_PASSWORD ${hex(16)}
SEMAPHORE_ACCESS_KEY_ENCRYPTION ${base64(fake(32))}
TELEPORT_JOIN_TOKEN ${hex(32)}
GUACAMOLE_POSTGRESQL_PASSWORD guacamole_pw
STEP_CA_INIT_PASSWORD small step
FREEIPA_DS_PASSWORD Secret123
DEX_STATIC_CLIENT_SECRET ZXhhbXBsZS1tYWRlLXVw
POMERIUM_SHARED_SECRET ${base64(fake(32))}
HEADSCALE_PREAUTH_KEY ${hex(48)}
ZEROTIER_IDENTITY_SECRET ${hex(10)}:0:${hex(128)}
FRP_TOKEN 12345678
SQUID_UPSTREAM http://${login('proxy', 'Pr0xy!')}upstream.example:3128
NIFI_SENSITIVE_PROPS_KEY madeUpSensitiveKey
DRUID_METADATA_STORAGE_CONNECTOR_PASSWORD diurd
DEBEZIUM_SOURCE_DATABASE_PASSWORD dbz
DBT_ENV_SECRET_WAREHOUSE ${fake(24)}
AIRBYTE_CONFIG {"host":"db","username":"reader","password":"hunter2"}
PREFECT_API_KEY pnu_${fake(36)}
RAY_REDIS_PASSWORD 5241590000000000
COMET_API_KEY ${fake(25)}
PINECONE_KEY pcsk_${fake(60)}
ELEVEN_API_KEY sk_${hex(48)}
CRATE_URI crate://${login('crate')}db:4200
MEMCACHED_SASL_PWD cached1
DRAGONFLY_requirepass hunter2
YB_YSQL_PASSWORD yugabyte
FIREBIRD_ISC_PASSWORD masterkey
HANA_CONNECTION serverNode=hana:39015;uid=SYSTEM;pwd=Manager1
EVENTHUB_SASL Endpoint=sb://in.example/;SharedAccessKeyName=app;SharedAccessKey=${fake(43)}=
COSMOS_KEY ${base64(fake(64))}
FUNCTION_URL https://shop.functions.example/api/run?code=${fake(54)}==
FCM_SERVER_KEY AAAA${fake(7)}:APA91b${fake(134)}
APNS_AUTH_KEY ${pem('PRIVATE KEY')}
ONESIGNAL_REST_KEY ${base64(UUID)}
VONAGE_API_SECRET ${fake(16)}
ZENDESK_OAUTH_TOKEN ${hex(64)}
LINEAR_KEY lin_api_${fake(40)}
AIRTABLE_PAT pat${fake(14)}.${hex(64)}
CONTENTFUL_MANAGEMENT_TOKEN CFPAT-${fake(43)}
FASTLY_KEY ${fake(32)}
AKAMAI_CLIENT_SECRET ${base64(fake(32))}
MAXMIND_LICENSE_KEY ${fake(16)}
RAZORPAY_KEY_SECRET ${fake(24)}
PLAID_SECRET ${hex(30)}
COINBASE_PASSPHRASE trading made up
BITCOIN_RPCPASSWORD satoshi1
VALIDATOR_KEY 0x${hex(64)}
SUMO_COLLECTOR_URL https://collect.example/receiver/v1/http/${fake(80)}
CORALOGIX_PRIVATE_KEY ${UUID}
APPDYNAMICS_AGENT_ACCOUNT_ACCESS_KEY ${fake(12)}
SENTRY_AUTH_TOKEN sntrys_${fake(80)}
ICINGA_TICKET_SALT ${hex(32)}
WAZUH_REGISTRATION_PASSWORD enrol-me
JDK_JAVA_OPTIONS -Xss1m -Dspring.mail.password=hunter2
UWSGI_OPTS --http :8080 --secret=${hex(24)}
WORKER_AUTH worker:Hunter_2
internalServiceToken ${jwt}
SUPERUSER_PWD_INIT Start123
smtp.auth.password hunter2
ZIP_PASSWORD 0000
`;

const HARMLESS = String.raw`
TANDOOR_ALLOWED_HOSTS *
VIKUNJA_SERVICE_JWTTTL 259200
CMD_OAUTH2_TOKEN_URL https://id.example/token
CMD_ALLOW_ANONYMOUS false
SEARXNG_BASE_URL https://search.example/
UMAMI_WEBSITE_ID ${UUID}
LISTMONK_db__ssl_mode disable
ZULIP_AUTH_BACKENDS EmailAuthBackend
FORGEJO__security__PASSWORD_HASH_ALGO pbkdf2_hi
FORGEJO__security__SECRET_KEY_URI file:/secrets/key
FORGEJO__security__MIN_PASSWORD_LENGTH 12
WEBLATE_REQUIRE_LOGIN 1
NETBOX_REMOTE_AUTH_HEADER HTTP_REMOTE_USER
AWX_ADMIN_PASSWORD_SECRET awx-admin-password
ANSIBLE_VAULT_PASSWORD_FILE ~/.vault_pass
ANSIBLE_HOST_KEY_CHECKING False
TELEPORT_AUTH_SERVER teleport-auth:3025
TELEPORT_CA_PIN sha256:${hex(64)}
STEP_FINGERPRINT ${hex(64)}
DEX_EXPAND_ENV true
POMERIUM_AUTHENTICATE_SERVICE_URL https://login.example
TS_KUBE_SECRET tailscale-state
TS_AUTH_ONCE true
WG_ALLOWED_IPS 10.0.0.0/8
NIFI_SECURITY_KEYSTORE ./conf/keystore.p12
DRUID_PASSWORD {"type":"environment","variable":"METADATA_PASSWORD"}
DEBEZIUM_FORMAT_KEY json
DBT_UNIQUE_KEY order_line_id
SECRET_PERSISTENCE GOOGLE_SECRET_MANAGER
PREFECT_API_URL http://prefect:4200/api
RAY_ADDRESS auto
EMBEDDING_MAX_TOKENS 8191
TOKEN_COUNTER tiktoken
MASK_TOKEN [MASK]
DRAGONFLY_keys_output_limit 8192
HANA_CONNECTION serverNode=hana:39015;uid=$(DB_USER);pwd=$(DB_PASSWORD)
EVENTHUB_SHARED_ACCESS_KEY_NAME RootManageSharedAccessKey
COSMOS_PARTITION_KEY /tenantId
KEYVAULT_URI https://shop.vault.example/
KEY_VAULT_SECRET db-connection
FCM_SENDER_ID 123456789012
APNS_KEY_ID FAKE012345
ONESIGNAL_APP_ID ${UUID}
CONTENTFUL_SPACE_ID ${fake(12)}
FASTLY_SURROGATE_KEY products
PLAID_ENV sandbox
BITCOIN_RPC_URL http://bitcoind:8332/wallet/main
FEE_RECIPIENT 0x${hex(40)}
GAS_TOKEN ETH
SENTRY_RELEASE shop@1.4.2+${hex(12)}
ICINGA_API_USER icingaweb
WAZUH_AGENT_GROUP default
JDK_JAVA_OPTIONS -Djava.security.egd=file:/dev/./urandom -Dsun.security.krb5.debug=false
CONTROLLER_ARGS --leader-elect --tls-private-key-file=/tls/tls.key --default-ssl-certificate=shop/tls
WORKER_AUTH mtls
serviceTokenPath /var/run/tokens/service
smtp.auth.mechanisms PLAIN LOGIN
ZIP_PASSWORD $(ARCHIVE_PASSWORD)
MAIL_PASSWORD null
SMTP_PASSWORD @@SMTP_PASSWORD@@
DB_PASSWORD keeper://${fake(22)}/field/password
API_KEY ssm:/shop/api-key
CLIENT_SECRET_EXPIRES 2027-06-01
CREDENTIAL_HELPER ecr-login
CREDENTIALS_DIRECTORY /run/credentials
PASSWORDLESS_PROVIDER email
ONE_TIME_PASSWORD_DIGITS 6
TOKEN_REFRESH_SCHEDULE */30 * * * *
TOKEN_SIGNING_ALG ES256
ID_TOKEN_CLAIM email
SESSION_KEY_PREFIX sess:
SESSION redis
FEATURE_KEY new-checkout-2025
METADATA_KEY x-request-id
CONFIGMAP_KEY application.properties
HPA_METRIC_KEY http_requests_p95
SSH_HOST_KEY_ALGORITHMS ssh-ed25519,rsa-sha2-512
DKIM_PUBLIC_KEY ${base64(fake(120))}
LICENSE_SERVER 27000@licenses.example
NOTIFY_URL mailto://smtp.example?to=ops@shop.example
ADMIN_USERS alice@shop.example,bob@shop.example
SECRET_SANTA_BUDGET 25
MOUNTAIN_PASS stelvio
PIN_DIGESTS true
REDACT_PATTERN password=\S+
`;

export const heldOut = [...rows(CREDENTIALS, true), ...rows(HARMLESS, false)];
