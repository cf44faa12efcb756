// The variables that secret-in-env was tuned on.
import { base64, fake, hex, jwt, login, pem, rows, token, UUID } from './made-up.ts';

const CREDENTIALS = String.raw`
POSTGRES_PASSWORD postgres
MYSQL_ROOT_PASSWORD hunter2
MYSQL_PWD hunter2
MARIADB_REPLICATION_PASSWORD made-up-pw
MONGO_INITDB_ROOT_PASSWORD example
MSSQL_SA_PASSWORD Made(!)Up1
ORACLE_PWD Hunter_2
PGPASSWORD opensesame
REDIS_PASSWORD 123456
REDISCLI_AUTH hunter2
REDIS_ARGS --requirepass hunter2
RABBITMQ_DEFAULT_PASS guest
RABBITMQ_ERLANG_COOKIE MADEUPCOOKIEVALUE
RELEASE_COOKIE ${fake(32)}
ELASTIC_PASSWORD changeme
OPENSEARCH_INITIAL_ADMIN_PASSWORD Made#Up2024
CLICKHOUSE_PASSWORD click-made-up
COUCHDB_SECRET ${hex(32)}
DOCKER_INFLUXDB_INIT_ADMIN_TOKEN my-made-up-token
MINIO_SECRET_KEY minio123
MINIO_ROOT_PASSWORD minioadmin
GF_SECURITY_ADMIN_PASSWORD admin
GF_AUTH_GENERIC_OAUTH_CLIENT_SECRET ${fake(32)}
KC_BOOTSTRAP_ADMIN_PASSWORD hunter2
KEYCLOAK_CLIENT_SECRET ${UUID}
OAUTH2_PROXY_COOKIE_SECRET ${base64(fake(32))}
LDAP_BIND_PW hunter2
LDAP_BINDPW hunter2
LDAP_BIND_CREDENTIAL hunter2
SMTP_PASS made up app word
EMAIL_HOST_PASSWORD p@ssw0rd
MAILER_DSN smtp://${login('mail')}smtp.example:587
SECRET_KEY_BASE ${hex(128)}
RAILS_MASTER_KEY ${hex(32)}
DJANGO_SECRET_KEY django-insecure-made$up(0)=key*1
SECRET_KEY dev
APP_KEY base64:${base64(fake(32))}
APP_SECRET ${hex(32)}
NEXTAUTH_SECRET supersecret
JWT_SECRET my-jwt-secret
JWT_SIGNING_KEY madeupsigningkey
SESSION_SECRET keyboard cat
COOKIE_KEY ${fake(32)}
WORDPRESS_AUTH_SALT ${fake(40)}
WORDPRESS_LOGGED_IN_KEY ${hex(40)}
N8N_ENCRYPTION_KEY made-up-key
MEILI_MASTER_KEY masterKey
HASURA_GRAPHQL_ADMIN_SECRET myadminsecretkey
HASURA_GRAPHQL_JWT_SECRET {"type":"HS256","key":"${fake(32)}"}
SUPABASE_SERVICE_ROLE_KEY ${jwt}
GITEA__security__INTERNAL_TOKEN ${jwt}
GITEA__database__PASSWD gitea
DRONE_RPC_SECRET ${hex(32)}
RUNNER_REGISTRATION_TOKEN ${fake(20)}
JENKINS_SECRET ${hex(64)}
GITHUB_TOKEN ${token('gh', 'p_', fake(36))}
GH_PAT ${token('github', '_pat_', fake(60))}
GITLAB_ACCESS ${token('gl', 'pat-', fake(20))}
AZP_TOKEN ${fake(52)}
AZURE_DEVOPS_EXT_PAT ${fake(52)}
NPM_CONFIG__AUTH ${base64('ci:hunter2')}
NODE_AUTH_TOKEN ${token('np', 'm_', fake(36))}
PIP_INDEX_URL https://${login('ci')}packages.example/simple
GIT_REPO https://${token('gh', 'p_', fake(36))}@git.example/shop/app.git
GIT_SYNC_REPO https://${fake(40)}@git.example/shop/app.git
DOCKER_AUTH_CONFIG {"auths":{"registry.example":{"auth":"${base64('ci:hunter2')}"}}}
COMPOSER_AUTH {"http-basic":{"repo.example":{"username":"ci","password":"hunter2"}}}
HTTPS_PROXY http://${login('svc')}proxy.example:3128
AWS_SECRET_ACCESS_KEY ${fake(13)}/${fake(7)}/${fake(18)}
AWS_SESSION_TOKEN ${fake(200)}
AZURE_CLIENT_SECRET abc8Q~${fake(34)}
AZURE_STORAGE_KEY ${base64(fake(64))}
AZURE_STORAGE_CONNECTION_STRING DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=${base64(fake(64))}
SERVICEBUS_CONNECTION Endpoint=sb://shop.example/;SharedAccessKeyName=send;SharedAccessKey=${base64(fake(32))}
BACKUP_URL https://shop.blob.example/backups?sv=2022-11-02&sp=rw&sig=${fake(44)}
GOOGLE_CREDENTIALS {"type":"service_account","private_key":"${pem('PRIVATE KEY')}"}
GEMINI_KEY ${token('AI', 'za', fake(35))}
OS_APPLICATION_CREDENTIAL_SECRET ${fake(64)}
DIGITALOCEAN_ACCESS_TOKEN ${token('do', 'p_v1_', hex(64))}
CF_API_TOKEN ${fake(40)}
TUNNEL_TOKEN ${base64(`{"a":"${hex(32)}"}`)}
TS_AUTHKEY ${token('ts', 'key-auth-', fake(30))}
WIREGUARD_PRESHARED_KEY ${base64(fake(32))}
VPN_IPSEC_PSK madeup-shared
VAULT_TOKEN ${token('hv', 's.', fake(24))}
VAULT_DEV_ROOT_TOKEN_ID root
VAULT_SECRET_ID ${UUID}
CONSUL_HTTP_TOKEN ${UUID}
SOPS_AGE_KEY ${token('AGE-SECRET', '-KEY-1', fake(58).toUpperCase())}
RESTIC_PASSWORD correct horse battery staple
BORG_PASSPHRASE made-up-words
TLS_KEY ${pem('RSA PRIVATE KEY')}
DEPLOY_IDENTITY ${pem('OPENSSH PRIVATE KEY')}
SIGNER_PEM_B64 ${base64(pem('PRIVATE KEY'))}
KEYSTORE_PASS changeit
KAFKA_SASL_JAAS_CONFIG org.example.PlainLoginModule required username="app" password="hunter2";
SCHEMA_REGISTRY_BASIC_AUTH_USER_INFO app:hunter2
KAFKA_CLIENT_PASSWORDS hunter2,hunter3
SPRING_DATASOURCE_URL jdbc:postgresql://db:5432/app?user=app&password=hunter2
spring.datasource.password hunter2
JDBC_URL jdbc:oracle:thin:app/hunter2@db:1521/orcl
CATALINA_OPTS -Xmx1g -Ddb.password=hunter2 -Denv=prod
JAVA_TOOL_OPTIONS -Dnewrelic.config.license_key=${hex(40)}
ConnectionStrings__Default Server=db;Database=app;User Id=sa;Password=Hunter2!
Jwt__Key ThisIsAMadeUpSigningKey12345
ASPNETCORE_Kestrel__Certificates__Default__Password hunter2
DATABASE_URL postgres://${login('app')}db:5432/app
MONGODB_URI mongodb+srv://${login('app', 'p%40ss')}cluster.example/app
CELERY_BROKER_URL redis://${login('')}redis:6379/0
AMQP_URL amqp://${login('guest', 'guest')}rabbit:5672
PG_CONN host=db user=app password=hunter2 sslmode=disable
MYSQL_DSN ${login('exporter')}(db:3306)/
AIRFLOW__WEBSERVER__SECRET_KEY ${hex(24)}
DD_API_KEY ${hex(32)}
DD_APP_KEY ${hex(40)}
NEW_RELIC_LICENSE_KEY ${hex(36)}NRAL
SPLUNK_HEC_TOKEN ${UUID}
OTEL_EXPORTER_OTLP_TRACES_HEADERS x-honeycomb-team=${fake(22)}
OTEL_EXPORTER_OTLP_METRICS_HEADERS api-key=${hex(32)}
PAGERDUTY_ROUTING_KEY ${hex(32)}
SLACK_WEBHOOK_URL ${token('https://hooks.', 'slack.com/services/', 'T0FAKE000/B0FAKE000/', fake(24))}
ALERT_TARGET ${token('https://discord', '.com/api/webhooks/', '123456789012345678/', fake(68))}
SLACK_BOT ${token('xo', 'xb-', '0000000000-', fake(24))}
TELEGRAM_BOT_TOKEN ${token('123456789', ':AA', fake(33))}
STRIPE_KEY ${token('sk', '_live_', fake(24))}
STRIPE_WEBHOOK_SECRET ${token('wh', 'sec_', fake(32))}
SENDGRID ${token('S', 'G.', fake(22), '.', fake(43))}
TWILIO_AUTH_TOKEN ${hex(32)}
OPENAI_API_KEY ${token('s', 'k-proj-', fake(48))}
HF_TOKEN ${token('h', 'f_', fake(34))}
WANDB_API_KEY ${hex(40)}
JUPYTER_TOKEN letmein
API_KEYS ${fake(16)},${fake(20)}
API_KEY_STAGING ${fake(24)}
TOKEN_GITHUB ${fake(40)}
clientSecret ${fake(24)}
adminPassword hunter2
ADMINPASS hunter2
ROOT_PW toor
DB_PASSWORD_READONLY hunter2
DB_PASSWORD_2 Summer.2024
USE_CASE_DB_PASSWORD hunter2
MAX_SCALE_PASSWORD hunter2
BASIC_AUTH admin:hunter2
AUTH_HEADER Basic ${base64('admin:hunter2')}
AUTHORIZATION Bearer ${jwt}
HEALTHCHECK_URL https://status.example/ping?token=${hex(32)}
EXTRA_ARGS --verbose --api-token=${fake(24)}
GITLAB_OMNIBUS_CONFIG gitlab_rails['db_password'] = 'hunter2'
APP_CONFIG db:\n  host: db\n  password: hunter2\n
WALLET_MNEMONIC test test test test test test test test test test test junk
ETH_PRIVATE_KEY 0x${hex(64)}
SNMP_COMMUNITY n0tpublic
HSM_PIN 1234
K3S_TOKEN made-up-cluster-token
WEBHOOK_SECRET ${hex(40)}
HMAC_KEY ${hex(64)}
NEXTCLOUD_ADMIN_PASSWORD cloud-admin
PAPERLESS_DBPASS paperless
PAPERLESS_SECRET_KEY change-me-made-up
AUTHENTIK_BOOTSTRAP_TOKEN ${fake(60)}
AUTHELIA_STORAGE_ENCRYPTION_KEY a_made_up_and_long_key
ZITADEL_MASTERKEY MadeUpMasterkeyOf32Characters000
VAULTWARDEN_ADMIN_TOKEN made_up_admin
WEBPASSWORD pihole
PLEX_CLAIM claim-${fake(20)}
SONARR__AUTH__APIKEY ${hex(32)}
OPENVPN_PASSWORD Tunnel!99
RCLONE_CONFIG_S3_SECRET_ACCESS_KEY ${fake(40)}
B2_APPLICATION_KEY K00${fake(28)}
WALG_LIBSODIUM_KEY ${hex(64)}
PGBACKREST_REPO1_CIPHER_PASS backups-are-safe
PATRONI_SUPERUSER_PASSWORD zalando
DATA_SOURCE_PASS exporter
PGRST_DB_URI postgresql://${login('authenticator')}db/app
MB_ENCRYPTION_SECRET_KEY ${base64(fake(24))}
SQLALCHEMY_DATABASE_URI mysql+pymysql://${login('superset')}mysql/superset
ODBC_CONNECTION Driver={ODBC Driver 18};Server=db;Uid=app;Pwd=hunter2;
REDIS_CONNECTION cache.example:6380,password=${base64(fake(32))},ssl=True
MONGODB_REPLICA_SET_KEY replicakey123
ARANGO_ROOT_PASSWORD openSesame
CASSANDRA_TRUSTSTORE_PASSWORD cassandra
KAFKA_SSL_KEY_PASSWORD confluent
NATS_URL nats://${fake(24)}@nats:4222
MQTT_PW mosquitto1
ZOO_SERVER_PASSWORDS one1,two2
CONSUL_GOSSIP_KEY ${base64(fake(32))}
CONSUL_LOCAL_CONFIG {"acl":{"tokens":{"agent":"${UUID}"}}}
NOMAD_TOKEN ${UUID}
TF_VAR_db_password hunter2
TF_TOKEN_app_terraform_io ${fake(14)}.atlasv1.${fake(60)}
ARM_CLIENT_SECRET ${fake(40)}
ATLANTIS_GH_WEBHOOK_SECRET made-up-hook
PULUMI_CONFIG_PASSPHRASE stack passphrase
BUILDKITE_AGENT_TOKEN ${hex(50)}
WOODPECKER_AGENT_SECRET ${hex(64)}
CONCOURSE_ADD_LOCAL_USER test:hunter2
SONAR_LOGIN ${hex(40)}
ARTIFACTORY_JOIN_KEY ${hex(32)}
REGISTRY_HTTP_SECRET MadeUpSecret
BUNDLE_GEMS__EXAMPLE__COM deploy:${hex(16)}
GOPROXY https://${login('ci')}go.example,direct
MAVEN_OPTS -Dhttps.proxyUser=ci -Dhttps.proxyPassword=hunter2
QUARKUS_OIDC_CREDENTIALS_SECRET ${fake(32)}
MICRONAUT_SECURITY_TOKEN_JWT_SIGNATURES_SECRET_GENERATOR_SECRET pleaseChangeThisMadeUpValue
GUARDIAN_SECRET ${base64(fake(48))}
OTP_SECRET ${hex(128)}
VAPID_PRIVATE_KEY ${fake(43)}=
APP_KEYS ${base64(fake(16))},${base64(hex(16))}
API_TOKEN_SALT ${base64(fake(16))}
FLASK_SECRET not so secret
AzureAd__ClientSecret ${fake(8)}~${fake(30)}
Smtp__Password Mail#2025
MAILGUN_KEY key-${hex(32)}
ALGOLIA_ADMIN_KEY ${hex(32)}
CLOUDINARY_URL cloudinary://${login('123456789', fake(27))}shop
SHOPIFY_ACCESS ${token('shp', 'at_', hex(32))}
PAYPAL_SECRET ${fake(80)}
ANTHROPIC_AUTH_TOKEN ${token('s', 'k-ant-', fake(60))}
DATABRICKS_TOKEN ${token('da', 'pi', hex(32))}
SNOWFLAKE_PRIVATE_KEY_PASSPHRASE snow flake
ELASTIC_APM_SECRET_TOKEN apm-made-up
LOKI_URL https://${login('123456', token('gl', 'c_', fake(40)))}logs.example/push
INSTANA_AGENT_KEY ${fake(22)}
TEAMS_WEBHOOK https://shop.webhook.example/webhookb2/${UUID}@${UUID}/IncomingWebhook/${hex(32)}
WATCHTOWER_NOTIFICATION_URL gotify://push.example/${fake(15)}
KUBE_BEARER ${jwt}
COSIGN_KEY ${pem('ENCRYPTED SIGSTORE PRIVATE KEY')}
SFTP_USERS upload:hunter2:1001
CURL_ARGS -sS -H "Authorization: Bearer ${fake(32)}"
TURN_STATIC_AUTH_SECRET north-made-up
JICOFO_AUTH_PASSWORD ${hex(32)}
RCON_PASSWORD minecraft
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
IMMICH_DB_PASSWORD photos
PHOTOPRISM_ADMIN_PASSWORD insecure
MINIFLUX_DATABASE_URL user=miniflux password=hunter2 dbname=miniflux
FIREFLY_STATIC_CRON_TOKEN ${fake(32)}
BOOKSTACK_APP_KEY base64:${base64(hex(32))}
ONLYOFFICE_JWT_SECRET documents
PENPOT_SECRET_KEY made-up-design-key
NC_AUTH_JWT_SECRET ${UUID}
DIRECTUS_SECRET replace-with-random-value
APPSMITH_ENCRYPTION_SALT abcd1234
LOCKBOX_MASTER_KEY ${hex(64)}
NODE_RED_CREDENTIAL_SECRET flows2025
TEMPORAL_STORE_PASSWORD temporal
POSTGRES_PWD temporal
CAMUNDA_CLIENT_SECRET zecret
ACTIVEMQ_ADMIN_PASSWORD admin
PULSAR_AUTH_PARAMS token:${jwt}
EMQX_NODE__COOKIE emqxsecretcookie
SOLR_AUTHENTICATION_OPTS -Dbasicauth=solr:Hunter2
TYPESENSE_API_KEY xyz123
SURREAL_PASS root
COCKROACH_URL postgresql://${login('root')}crdb:26257/app?sslmode=require
DB2INST1_PASSWORD db2-made-up
PROXYSQL_MONITOR_PASS monitor
ETCDCTL_USER root:hunter2
VALKEY_EXTRA_FLAGS --masterauth hunter2 --appendonly yes
CEPH_ADMIN_KEY AQ${base64(fake(28))}
LITESTREAM_SECRET_ACCESS_KEY ${fake(40)}
KOPIA_PASSWORD snapshots!
GARAGE_RPC_SECRET ${hex(64)}
AZURE_STORAGE_SAS_TOKEN sv=2024-05-04&ss=b&sig=${fake(43)}%3D
GCS_KEY_JSON {"private_key_id":"${hex(40)}","private_key":"${pem('PRIVATE KEY')}"}
OCI_CLI_KEY_CONTENT ${pem('RSA PRIVATE KEY')}
IBMCLOUD_APIKEY ${fake(44)}
VULTR_API_KEY ${hex(36).toUpperCase()}
DUCKDNS_TOKEN ${UUID}
PROXMOX_TOKEN_SECRET ${UUID}
UNIFI_PASS Network#1
CROWDSEC_BOUNCER_KEY ${fake(43)}
KONG_PG_PASSWORD kong
TYK_GW_SECRET ${hex(32)}
TRAEFIK_USERS admin:$apr1$${fake(8)}$${fake(22)}
SECRETS_SYSTEM madeUpSystemSecretValue
OKTA_API_TOKEN 00${fake(40)}
DUO_SKEY ${fake(40)}
CLERK_SECRET_KEY ${token('sk', '_test_', fake(40))}
DOPPLER_TOKEN ${token('dp', '.st.prod.', fake(40))}
BW_SESSION ${base64(fake(64))}
GPG_PASSPHRASE sign my releases
ANDROID_KEYSTORE_PASSWORD android
SNYK_TOKEN ${UUID}
CODECOV_TOKEN ${UUID}
CYPRESS_RECORD_KEY ${UUID}
GRADLE_OPTS -Dorg.gradle.project.signingPassword=hunter2
HELM_REPO https://${login('charts')}charts.example
DT_PAAS_TOKEN ${token('dt0', 'c01.', hex(24), '.', hex(64))}
HONEYBADGER_API_KEY hbp_${fake(36)}
VM_REMOTEWRITE_BASICAUTH_PASSWORD metrics-made-up
OBJSTORE_CONFIG type: S3\nconfig:\n  bucket: metrics\n  secret_key: ${fake(40)}\n
MATTERMOST_WEBHOOK https://chat.example/hooks/${hex(26)}
NTFY_AUTH Bearer tk_${hex(29)}
POSTMARK_SERVER_TOKEN ${UUID}
HUBSPOT_PAT ${token('pat', '-eu1-', UUID)}
SALESFORCE_SECURITY_TOKEN ${fake(24)}
SAP_PASSWD Init1234
MOLLIE_KEY live_${fake(30)}
NOTION_INTEGRATION ${token('sec', 'ret_', fake(43))}
MISTRAL_API_KEY ${fake(32)}
KAGGLE_KEY ${hex(32)}
SIP_SECRET 1234abcd
STEAM_SERVER_PASS viking
dbPassword S3cure/Pass
REPLICA_PASSWORD_B hunter2
FTP_URL ftp://${login('upload', 'up10ad')}files.example/in
SEED_PHRASE made up words that open a wallet in this order only
`;

const HARMLESS = String.raw`
POSTGRES_PASSWORD_FILE /run/secrets/postgres
POSTGRES_HOST_AUTH_METHOD scram-sha-256
POSTGRES_USER postgres
POSTGRES_INITDB_ARGS --auth-host=scram-sha-256 --pwfile=/run/pw
PGPASSFILE /home/app/.pgpass
MYSQL_ALLOW_EMPTY_PASSWORD yes
MYSQL_RANDOM_ROOT_PASSWORD 1
MYSQL_ONETIME_PASSWORD true
MYSQL_AUTHENTICATION_PLUGIN caching_sha2_password
PASSWORD_ENCRYPTION scram-sha-256
PASSWORD_MIN_LENGTH 12
PASSWORD_HASHER argon2
PASSWORD_RESET_URL https://shop.example/reset
PASSWORD_POLICY_REGEX ^(?=.*[A-Z]).{8,}$
FORGOT_PASSWORD_SUBJECT Reset your password
ENABLE_PASSWORD_LOGIN True
DB_PASSWORD $(POSTGRES_PASSWORD)
DB_PASS ${'$'}{DB_PASS}
SMTP_PASSWORD {{ .Values.smtp.password }}
ADMIN_PASSWORD <your-password>
API_TOKEN __API_TOKEN__
DB_PASSWORD #{DbPassword}#
REDIS_PASSWORD ""
DB_PASSWORD vault:secret/data/db#password
DB_PASSWORD <path:secret/data/db#password>
API_KEY op://prod/api/key
API_KEY sm://shop/api-key
DB_PASSWORD arn:aws:secretsmanager:eu-west-1:000000000000:secret:db
DB_PASSWORD gcp:secretmanager:projects/shop/secrets/db
DB_PASSWORD @Microsoft.KeyVault(SecretUri=https://shop.vault.example/secrets/db)
SPRING_DATASOURCE_PASSWORD ENC(${fake(32)})
SPRING_REDIS_PASSWORD {cipher}${hex(64)}
DB_PASSWORD ENC[AES256_GCM,data:${fake(12)},type:str]
DD_API_KEY ENC[k8s_secret@monitoring/datadog/key]
CONNECT_PASSWORD ${'$'}{file:/opt/secrets.properties:password}
LITELLM_MASTER_KEY os.environ/MASTER_KEY
DB_PASSWORD_SECRET db-credentials
DB_PASSWORD_SECRET_KEY password
DB_PASSWORD_KEY postgres-password
SECRET_NAME db
SECRET_NAMESPACE shop
SECRETS_DIR /mnt/secrets
SECRET_BACKEND vault
SECRET_ROTATION_INTERVAL 24h
SECRETS_MANAGER_REGION eu-west-1
AWS_SECRET_ID prod/shop/db
IMAGE_PULL_SECRET regcred
IMAGE_PULL_SECRETS regcred,mirror
TLS_SECRET web-tls
DEFAULT_SSL_SECRET ingress/wildcard
EXISTING_SECRET redis
WEBHOOK_CERT_SECRET operator-webhook-cert
OPERATOR_SECRET operator-config
BACKUP_S3_SECRET s3-credentials
AIRFLOW__SECRETS__BACKEND airflow.providers.hashicorp.secrets.vault.VaultBackend
AIRFLOW__CORE__FERNET_KEY_CMD cat /run/secrets/fernet
TOKEN_URL https://auth.example/oauth/token
TOKEN_TTL 3600
TOKEN_AUDIENCE sts.example
TOKEN_ISSUER shop
ACCESS_TOKEN_EXPIRE_MINUTES 30
REFRESH_TOKEN_LIFETIME 7d
CSRF_TOKEN_HEADER X-CSRF-Token
AWS_WEB_IDENTITY_TOKEN_FILE /var/run/secrets/eks/token
SA_TOKEN /var/run/secrets/kubernetes.io/serviceaccount/token
MAX_TOKENS 4096
MAX_NEW_TOKEN 512
CASSANDRA_NUM_TOKENS 256
CASSANDRA_INITIAL_TOKEN -9223372036854775808
EOS_TOKEN </s>
STOP_TOKEN <|im_end|>
TOKENIZER bert-base-uncased
TOKENIZERS_PARALLELISM false
PRICE_PER_TOKEN 0.00002
BASE_TOKEN USDC
TOKEN_ADDRESS 0x${hex(40)}
TOKEN_SERVICE token-service:8080
ETCD_AUTH_TOKEN simple
AUTH_MODE oidc
AUTH ldap
NEO4J_AUTH none
AUTH_SERVICE_ADDR auth:50051
AUTH0_DOMAIN shop.auth.example
AUTH0_CLIENT_ID ${fake(32)}
AZURE_TENANT_ID ${UUID}
OAUTH_SCOPES openid profile email
OAUTH_GRANT_TYPE client_credentials
OAUTH2_PROXY_PASS_ACCESS_TOKEN true
SMTP_AUTH login
GIT_AUTHOR_NAME Build Bot
GIT_ASKPASS /bin/askpass
GIT_REPO git@git.example:shop/app.git
GIT_URL ssh://git@git.example:2222/shop/app.git
GIT_COMMIT ${hex(40)}
CONFIG_CHECKSUM ${hex(64)}
SIDECAR_IMAGE registry.example/proxy:1.4@sha256:${hex(64)}
RELATED_IMAGE_DB postgres:16@sha256:${hex(64)}
CACHE_KEY users-v2
CACHE_KEY_PREFIX shop:
PARTITION_KEY customer_id
RABBITMQ_ROUTING_KEY orders.created
S3_KEY exports/2024/report.csv
TOPOLOGY_KEY topology.kubernetes.io/zone
LABEL_KEY app.kubernetes.io/name
LEADER_ELECTION_KEY shop-leader
SONAR_PROJECT_KEY shop_web
KEY_ALGORITHM RS256
CONNECT_KEY_CONVERTER org.apache.kafka.connect.storage.StringConverter
KMS_KEY_ID ${UUID}
KMS_KEY alias/backups
ENCRYPTION_KEY projects/shop/locations/eu/keyRings/main/cryptoKeys/db
TLS_KEY /etc/tls/tls.key
SSL_PRIVATE_KEY certs/server.key
SSH_PUBLIC_KEY ssh-ed25519 ${fake(68)} ci@example
JWT_PUBLIC_KEY ${pem('PUBLIC KEY')}
CA_CERT ${pem('CERTIFICATE')}
CA_BUNDLE_B64 ${base64(pem('CERTIFICATE'))}
GPG_KEY ${hex(40).toUpperCase()}
STRIPE_PUBLISHABLE_KEY ${token('pk', '_live_', fake(24))}
RECAPTCHA_SITE_KEY ${fake(40)}
NEXT_PUBLIC_MAPBOX_TOKEN pk.${fake(60)}
AWS_ACCESS_KEY_ID ${token('AK', 'IA', fake(16).toUpperCase())}
API_KEY_HEADER X-Api-Key
API_KEY_REQUIRED false
OPENAI_API_KEY EMPTY
VLLM_API_KEY not-needed
KEYCLOAK_REALM shop
KEYSPACE orders
KEYSTORE_TYPE PKCS12
GOOGLE_APPLICATION_CREDENTIALS /var/secrets/google/key.json
AWS_CREDENTIALS_PROVIDER com.amazonaws.auth.WebIdentityTokenCredentialsProvider
CORS_ALLOW_CREDENTIALS true
FETCH_CREDENTIALS include
SESSION_COOKIE sessionid
COOKIE_DOMAIN .shop.example
SALT_MASTER salt.example
BCRYPT_SALT_ROUNDS 10
PROXY_PASS http://web:8080
UWSGI_PASS app:3031
CACHE_BYPASS admin
COMPASS_URL http://compass:8080
PASSENGER_APP_ENV production
SSL_PASSTHROUGH enabled
ENCODER_PASS 2
PWD /srv/app
DATABASE_URL postgres://app@db:5432/app
DATABASE_URL postgres://app:$(DB_PASSWORD)@db:5432/app
MONGO_URL mongodb://mongo-0:27017,mongo-1:27017/app?authSource=admin
SENTRY_DSN https://${hex(32)}@errors.example/42
KAFKA_CONTROLLER_QUORUM_VOTERS 0@kafka-0:9093,1@kafka-1:9093
VAPID_SUBJECT mailto:ops@shop.example
ConnectionStrings__Default Server=db;Database=app;Integrated Security=true
JAVA_OPTS -Xmx1g -Djavax.net.ssl.keyStorePassword=$(STORE_PASSWORD)
JAVA_OPTS -Dcom.sun.management.jmxremote.password.file=/etc/jmx/password
EXTRA_ARGS --token-file=/var/run/token --secret-name=web-tls
SPRING_APPLICATION_JSON {"security":{"token":{"ttl":300},"password":{"minLength":8}}}
OTEL_RESOURCE_ATTRIBUTES service.name=token-api,deployment.environment=prod
OTEL_EXPORTER_OTLP_HEADERS Authorization=Bearer $(OTEL_TOKEN)
LOG_REDACT password,token,secret
LOGIN_HINT Enter your password: it is case sensitive
USERS_QUERY SELECT id FROM users WHERE name = ? AND password = ?
NEXTCLOUD_TRUSTED_DOMAINS cloud.example files.example
PAPERLESS_SECRET_KEY_FILE /run/secrets/paperless
FILE__PASSWORD /run/secrets/password
AUTHENTIK_SECRET_KEY file:///secrets/key
AUTHENTIK_LOG_LEVEL debug
AUTHELIA_SESSION_NAME authelia_session
SONARR__AUTH__METHOD External
SONARR__AUTH__REQUIRED DisabledForLocalAddresses
GF_AUTH_ANONYMOUS_ORG_ROLE Viewer
GF_AUTH_GENERIC_OAUTH_TOKEN_URL https://id.example/token
GF_SECURITY_ADMIN_PASSWORD__FILE /etc/grafana/admin
GF_DATABASE_PASSWORD $__env{DB_PASSWORD}
RCLONE_CONFIG_S3_ENV_AUTH true
PGBOUNCER_AUTH_TYPE md5
PGBOUNCER_AUTH_QUERY SELECT usename, passwd FROM pg_shadow WHERE usename=$1
PGSSLKEY /certs/client.key
MONGO_AUTH_SOURCE admin
MONGODB_AUTH_MECHANISM SCRAM-SHA-256
CASSANDRA_AUTHENTICATOR PasswordAuthenticator
CASSANDRA_PASSWORD_SEEDER yes
KAFKA_SSL_CLIENT_AUTH requested
KAFKA_SSL_KEYSTORE_CREDENTIALS keystore_creds
KAFKA_KEY_SERIALIZER org.apache.kafka.common.serialization.StringSerializer
KAFKA_SASL_JAAS_CONFIG org.example.ScramLoginModule required username="app" password="$(KAFKA_PASSWORD)";
NATS_CREDS /etc/nats/user.creds
REDIS_SENTINEL_MASTER mymaster
REDIS_KEY jobs:pending
DYNAMODB_HASH_KEY pk
VAULT_AUTH_PATH kubernetes
VAULT_ROLE_ID ${UUID}
VAULT_TOKEN vault:login
VAULT_SECRET_PATH secret/data/shop
VAULT_SECRET_MOUNT kv2
SEALED_SECRETS_KEY_RENEW_PERIOD 720h
SECRET_LABEL_SELECTOR owner=helm
WATCH_SECRET true
TARGET_SECRET registry-login
CILIUM_CLUSTERMESH_SECRET cilium-clustermesh
METALLB_ML_SECRET_NAME memberlist
STRIMZI_IMAGE_PULL_SECRETS regcred
JWT_POLICY third-party-jwt
TOKEN_AUDIENCES istio-ca
TOKEN_REVIEW_QPS 100
TOKEN_BUCKET_CAPACITY 50000
TOKEN_CACHE redis
LINKERD2_PROXY_IDENTITY_TRUST_ANCHORS ${pem('CERTIFICATE')}
AZURE_FEDERATED_TOKEN_FILE /var/run/secrets/azure/tokens/token
AZURE_KEY_VAULT shop-prod
AZURE_TOKEN_CREDENTIALS prod
AZURE_SUBSCRIPTION_ID ${UUID}
APPLICATIONINSIGHTS_CONNECTION_STRING InstrumentationKey=${UUID};IngestionEndpoint=https://in.example/
AWS_ROLE_ARN arn:aws:iam::000000000000:role/secret-reader
AWS_SHARED_CREDENTIALS_FILE /aws/credentials
SSH_KEY_NAME deploy-2025
SSH_AUTH_SOCK /ssh/agent
SSH_KNOWN_HOSTS git.example ssh-rsa ${base64(fake(90))}
AUTHORIZED_KEYS ssh-rsa ${base64(fake(90))} ops@example
SOPS_AGE_RECIPIENTS age1${hex(58)}
WIREGUARD_PEER_PUBLIC_KEY ${base64(fake(32))}
JWKS {"keys":[{"kty":"RSA","kid":"${hex(16)}","e":"AQAB"}]}
OIDC_CLIENT_ID 123456-${hex(32)}.apps.example
OIDC_USERNAME_CLAIM preferred_username
KC_SPI_PASSWORD_HASHING_PROVIDER pbkdf2-sha512
DEVISE_PASSWORD_STRETCHES 12
PASSWORD_COMPLEXITY lower,upper,digit
SHOW_PASSWORD_HINT false
SESSION_COOKIE_SAMESITE Lax
REACT_APP_POSTHOG_HOST https://events.example
TURNSTILE_SITEKEY 0x4${fake(21)}
MAX_BATCH_TOTAL_TOKENS 32768
TIKTOKEN_CACHE_DIR /cache
MODEL_REVISION ${hex(40)}
HF_TOKEN $HF_TOKEN
SMTP_PASSWORD %env(SMTP_PASSWORD)%
DB_PASSWORD secretsmanager:prod/db:password
MAVEN_OPTS -Dmaven.repo.local=/cache -Djavax.net.ssl.trustStoreType=jks
FLUENTD_ARGS --no-supervisor --log-rotate-age 5
NODE_TAINT key=dedicated,value=batch,effect=NoSchedule
CRON_SCHEDULE @every 5m
MAIL_FROM Shop <no-reply@shop.example>
PLUGIN_REF https://git.example/shop/plugin.git@v1.2.3
MONKEY_MODE chaos
BOARDING_PASS_BUCKET passes-eu1
PASS_THRESHOLD 80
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
IMMICH_MACHINE_LEARNING_URL http://ml:3003
PHOTOPRISM_AUTH_MODE password
MINIFLUX_ADMIN_PASSWORD_FILE /secrets/admin
FIREFLY_AUTHENTICATION_GUARD remote_user_guard
ONLYOFFICE_JWT_HEADER Authorization
PENPOT_FLAGS enable-login-with-password disable-email-verification
DIRECTUS_ACCESS_TOKEN_TTL 15m
DIRECTUS_REFRESH_TOKEN_COOKIE_NAME directus_refresh_token
TEMPORAL_AUTH_ENABLED false
TEMPORAL_JWT_KEY_SOURCE https://id.example/jwks.json
CAMUNDA_TOKEN_SCOPE zeebe-api
PULSAR_AUTH_PARAMS file:///tokens/client
PULSAR_AUTH_PLUGIN org.apache.pulsar.client.impl.auth.AuthenticationToken
EMQX_CLUSTER__K8S__TOKEN /var/run/secrets/kubernetes.io/serviceaccount/token
SOLR_OPTS -Dsolr.ssl.checkPeerName=false -DzkClientTimeout=30000
SCYLLA_KEYSPACE events2024
COCKROACH_CHANNEL kubernetes-secure
ETCDCTL_KEY /etc/etcd/client.key
ETCD_KEY /registry/services
VALKEY_AUTH_USER default
ROOK_CEPH_SECRET_FILE /var/lib/rook/secret.keyring
CEPH_FSID ${UUID}
CSI_NODE_STAGE_SECRET csi-node
VELERO_CREDENTIALS /credentials/cloud
KOPIA_PERSIST_CREDENTIALS_ON_CONNECT false
AZURE_CREDENTIAL_TYPE WorkloadIdentity
AZURE_STORAGE_ACCOUNT shopprod01
GCP_SECRET_VERSION latest
GCP_SECRET projects/123456/secrets/db/versions/3
OCI_CLI_AUTH instance_principal
OCI_CLI_FINGERPRINT 01:23:de:ad:be:ef:01:23:de:ad:be:ef:01:23:de:ad
OS_AUTH_TYPE v3applicationcredential
OS_APPLICATION_CREDENTIAL_ID ${hex(32)}
PROXMOX_TOKEN_ID ci@pve!runner
KONG_PLUGINS bundled,key-auth,jwt
KONG_PG_PASSWORD {vault://env/pg-password}
KONG_SSL_CERT_KEY /certs/tls.key
TRAEFIK_ENTRYPOINTS_WEB_ADDRESS :8000
HYDRA_STRATEGIES_ACCESS_TOKEN opaque
TTL_REFRESH_TOKEN 720h
OKTA_ISSUER https://shop.id.example/oauth2/${fake(20)}
CLERK_PUBLISHABLE_KEY pk_test_${fake(40)}
HCAPTCHA_SITEKEY ${UUID}
DOPPLER_CONFIG prd
INFISICAL_SECRET_PATH /shop/api
GPG_KEY_ID ${hex(16).toUpperCase()}
ANDROID_KEY_ALIAS upload
COSIGN_KEY k8s://signing/cosign
TRIVY_SCANNERS vuln,secret,misconfig
TRIVY_TOKEN_HEADER Trivy-Token
JIRA_PROJECT_KEY OPS
BUILD_CACHE_KEY deps-${hex(32)}
GRADLE_OPTS -Dorg.gradle.daemon=false -Dorg.gradle.project.signingPassword=$SIGNING_PASSWORD
DT_TENANT abc12345
OTEL_EXPORTER_OTLP_HEADERS X-Scope-OrgID=shop
OBJSTORE_CONFIG type: S3\nconfig:\n  bucket: metrics\n  aws_sdk_auth: true\n
FLUENT_KUBERNETES_LOG_KEY message
ALERTMANAGER_WEBHOOK http://alertmanager:9093/api/v2/alerts
SLACK_CHANNEL C0FAKE01234
TWILIO_ACCOUNT_SID AC${hex(32)}
STRIPE_PRICE_ID price_${fake(24)}
SALESFORCE_EXTERNAL_KEY Account_Id__c
OPENAI_MAX_COMPLETION_TOKENS 2048
TOKENS_PER_MINUTE 90000
OLLAMA_KEEP_ALIVE 24h
SPECIAL_TOKEN <|endoftext|>
RATE_LIMIT_KEY remote_addr
DEDUP_KEY eventId
TRANSLATION_KEY checkout.password.label
HOTKEY ctrl+shift+p
SIP_AUTH_REALM pbx.example
DEFAULT_USER admin
REQUIRE_PASSWORD_CHANGE never
PASSWORD_STRENGTH medium
PASSWORD_RESET_EXPIRES 3600
passwordLabel Password
dbPassword $(dbPasswordFromSecret)
SECRET_CHECKSUM ${hex(64)}
SECRETS_PROVIDER passphrase
HASH_SEED 42
FTP_URL ftp://anonymous@files.example/pub
RENDER_PASS shadow
DB_PASSWORD <no value>
API_SECRET [[ .Secrets.api ]]
HEALTH_COMMAND mysqladmin ping --password="$MYSQL_ROOT_PASSWORD"
`;

export const forTuning = [...rows(CREDENTIALS, true), ...rows(HARMLESS, false)];
