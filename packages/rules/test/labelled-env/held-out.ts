// These were written after the tuning, and measure it. Whoever tunes the rule on them must write a new set.
import { base64, fake, hex, jwt, login, pem, rows, token, UUID } from './made-up.ts';

const CREDENTIALS = String.raw`
MATTERMOST_DB_PASSWORD mmuser_password
MM_SQLSETTINGS_DATASOURCE postgres://${login('mmuser')}db/mattermost?sslmode=disable
MM_FILESETTINGS_AMAZONS3SECRETACCESSKEY ${fake(40)}
SYNAPSE_REGISTRATION_SHARED_SECRET matrix-made-up
SYNAPSE_MACAROON_SECRET_KEY ${fake(50)}
DISCOURSE_SMTP_PASSWORD forum pass
mail__options__auth__pass ghostly1
MOODLE_PASSWORD bitnami
DRUPAL_HASH_SALT ${fake(55)}
MAGENTO_CRYPT_KEY ${hex(32)}
ODOO_ADMIN_PASSWD odoo-admin
REDMINE_SECRET_TOKEN ${hex(60)}
ATL_JDBC_PASSWORD jellyfish
UTILS_SECRET ${hex(64)}
CALENDSO_ENCRYPTION_KEY ${base64(fake(24))}
PAYLOAD_SECRET payloadsecret
TOTP_VAULT_KEY ${base64(fake(32))}
HARBOR_ADMIN_PASSWORD Harbor12345
CORE_SECRET ${fake(16)}
NEXUS_PASS admin123
CATTLE_BOOTSTRAP_PASSWORD rancher
ARGOCD_AUTH_TOKEN ${jwt}
PLUGIN_SSH_KEY ${pem('EC PRIVATE KEY')}
RENOVATE_HOST_RULES [{"matchHost":"registry.example","username":"bot","password":"hunter2"}]
BITBUCKET_APP_PASSWORD ${fake(20)}
CARGO_REGISTRY_TOKEN cio${fake(32)}
TWINE_PASSWORD ${token('py', 'pi-AgE', fake(70))}
NUGET_KEY oy2${fake(43)}
HCLOUD_TOKEN ${fake(64)}
LINODE_CLI_TOKEN ${hex(64)}
SCW_SECRET_KEY ${UUID}
OVH_CONSUMER_KEY ${hex(32)}
ALIBABA_CLOUD_ACCESS_KEY_SECRET ${fake(30)}
VSPHERE_PASSWORD VMware1!
RFC2136_TSIG_SECRET ${base64(fake(32))}
EXTERNAL_DNS_PDNS_API_KEY pdns-made-up
NGROK_AUTHTOKEN ${fake(27)}_${fake(21)}
NB_SETUP_KEY ${UUID.toUpperCase()}
RADIUS_SECRET testing123
KRB5_KEYTAB_BASE64 ${base64(fake(90))}
IPMI_PASS calvin
SAMBA_USER share;hunter2
FTP_USER_PASS upload2025
VNC_PW vncpassword
TRINO_INTERNAL_SHARED_SECRET ${base64(fake(60))}
SPARK_OPTS --conf spark.hadoop.fs.s3a.secret.key=${fake(40)}
HIVE_SITE <property><name>javax.jdo.option.ConnectionPassword</name><value>hunter2</value></property>
MLFLOW_TRACKING_PASSWORD tracking
AIRFLOW_CONN_WAREHOUSE snowflake://${login('etl')}shop/analytics
DAGSTER_PG_PASSWORD test
QDRANT__SERVICE__API_KEY vectors-made-up
AUTHENTICATION_APIKEY_ALLOWED_KEYS ${fake(20)},${hex(20)}
LANGFUSE_SECRET_KEY sk-lf-${UUID}
GROQ_KEY gsk_${fake(52)}
REPLICATE_API_TOKEN r8_${fake(37)}
ROLLBAR_ACCESS_TOKEN ${hex(32)}
OPSGENIE_KEY ${UUID}
LOGZIO_SHIPPING_TOKEN ${fake(32)}
ES_HOSTS https://${login('elastic')}search:9200
GRAYLOG_PASSWORD_SECRET somepasswordpepper
ZBX_TLSPSK ${hex(64)}
LD_SDK_KEY sdk-${UUID}
UNLEASH_API_TOKEN default:development.${hex(56)}
PUSHER_APP_SECRET ${hex(20)}
ADYEN_HMAC_KEY ${hex(64).toUpperCase()}
BRAINTREE_PRIVATE_KEY ${hex(32)}
RESEND_KEY re_${fake(30)}
WEATHER_URL https://weather.example/v1/now?city=oslo&apikey=${hex(32)}
GOOGLE_CHAT_WEBHOOK https://chat.example/v1/spaces/AAAA/messages?key=${fake(39)}&token=${fake(43)}
ETH_RPC_URL https://mainnet.rpc.example/v3/${hex(32)}
LIVEKIT_KEYS devkey: ${fake(32)}
SQL_CONNECTION jdbc:sqlserver://db:1433;user=sa;password=Hunter2!;encrypt=true
MYSQL_EXTRA_FLAGS --user=root --password=hunter2
DB_PASSWORD_EU Winter2025
googleClientSecret ${token('GOC', 'SPX-', fake(28))}
`;

const HARMLESS = String.raw`
MM_PASSWORDSETTINGS_MINIMUMLENGTH 10
MM_SERVICESETTINGS_ENABLEUSERACCESSTOKENS true
SYNAPSE_SIGNING_KEY_PATH /data/signing.key
DISCOURSE_SMTP_AUTHENTICATION plain
mail__options__auth__user postmaster@shop.example
MOODLE_SKIP_BOOTSTRAP no
OIDC_TOKEN_URI https://id.example/oauth2/token
OIDC_TOKEN_ENDPOINT_AUTH_METHOD client_secret_post
OIDC_GROUPS_CLAIM groups
SAML_IDP_CERT_FINGERPRINT ${hex(40)}
SAML_CERT ${base64(fake(120))}
LDAP_USER_FILTER (&(objectClass=person)(uid=%s))
LDAP_BIND_USER cn=reader,dc=shop,dc=example
LDAP_PASSWORD_ATTRIBUTE userPassword
REGISTRY_AUTH htpasswd
REGISTRY_AUTH_HTPASSWD_REALM Registry Realm
REGISTRY_AUTH_TOKEN_ROOTCERTBUNDLE /certs/root.crt
REGISTRY_HTTP_TLS_KEY /certs/domain.key
CATTLE_AGENT_IMAGE registry.example/agent:v2.9.1
CATTLE_CA_CHECKSUM ${hex(64)}
ARGOCD_OPTS --grpc-web --port-forward-namespace argocd
ARGO_TOKEN v2:$(TOKEN)
GITHUB_APP_ID 123456
GITHUB_APP_PRIVATE_KEY /etc/github/app.pem
GITSYNC_PASSWORD_FILE /etc/git-secret/password
GIT_SSH_COMMAND ssh -i /keys/id_ed25519 -o StrictHostKeyChecking=no
RENOVATE_GIT_AUTHOR Bot <bot@shop.example>
WEBHOOK_URL http://receiver.shop.svc:8080/hooks/deploy
WEBHOOK_SECRET_NAME operator-webhook
NOTIFICATION_URL https://notify.example/api/v2/events
CLOUD_CREDENTIALS_SECRET cloud-credentials
KUBECONFIG_SECRET workload-kubeconfig
ROOK_CSI_PROVISIONER_SECRET rook-csi-rbd-provisioner
CONFIG_SECRET_KEY config.yaml
BOOTSTRAP_TOKEN_TTL 15m0s
SERVICE_ACCOUNT backup@shop.iam.example
RUN_AS_USER 1000:1000
ANNOTATION_KEY shop.example/owner
TOLERATION_KEY nvidia.com/gpu
RFC2136_TSIG_SECRET_ALG hmac-sha256
RFC2136_TSIG_KEYNAME externaldns
EXTERNAL_DNS_TXT_OWNER_ID ${UUID}
ACME_KEY_TYPE EC256
KEY_SIZE 4096
KRB5_KTNAME FILE:/etc/krb5.keytab
PASV_ADDRESS 192.0.2.10
PASS_MAX_DAYS 90
SUDO_NOPASSWD ALL
SPARK_OPTS --conf spark.kubernetes.authenticate.driver.serviceAccountName=spark
HADOOP_CREDENTIAL_PROVIDER_PATH jceks://file/etc/hadoop/creds.jceks
FLINK_PROPERTIES jobmanager.rpc.address: flink\nsecurity.ssl.keystore: /ssl/store.jks\n
AIRFLOW__API__AUTH_BACKENDS airflow.api.auth.backend.basic_auth
AIRFLOW__WEBSERVER__SECRET_KEY_SECRET webserver_key
SORT_KEY created_at
PRIMARY_KEY order_id
MESSAGE_KEY_COLUMNS shop.orders:id
SHARD_KEY tenant2
LOCK_KEY migrations:shop
OBJECT_KEY models/${hex(32)}/weights.bin
TOKEN_LIMIT 128000
CHUNK_TOKENS 512
IMAGE_TOKEN <image>
TOKEN_MODEL cl100k_base
TOKEN_SYMBOL WETH
REWARD_TOKEN 0x${hex(40)}
LANGFUSE_PUBLIC_KEY pk-lf-${UUID}
GA_MEASUREMENT_ID G-FAKE012345
FIREBASE_AUTH_DOMAIN shop.app.example
LICENSE accept
ACCEPT_EULA Y
AUTO_LOGIN true
JWT_ALGORITHM HS256
JWT_COOKIE access_token
CSRF_COOKIE_NAME csrftoken
CORS_ALLOWED_HEADERS Authorization,Content-Type,X-Api-Key
MASKED_FIELDS password|apiKey|token
GRAYLOG_ROOT_USERNAME admin
ES_PASSWORD ${'$'}{ELASTIC_PASSWORD:-}
ES_HOSTS https://$(ES_USER):$(ES_PASSWORD)@search:9200
SQL_CONNECTION jdbc:sqlserver://db:1433;authentication=ActiveDirectoryMSI
MYSQL_EXTRA_FLAGS --default-authentication-plugin=mysql_native_password --skip-name-resolve
STRIPE_SECRET_KEY ref+awssecrets://shop/stripe
DB_PASSWORD {{resolve:secretsmanager:db}}
DB_PASSWORD_SSM /shop/prod/db/password
PASSPORT_STRATEGY oauth2
`;

export const heldOut = [...rows(CREDENTIALS, true), ...rows(HARMLESS, false)];
