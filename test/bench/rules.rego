# The rules of Gatehouse's default policy, for OPA and conftest. They apply no defaults, and know fewer secret forms and sysctls.
package main

object := input.request.object if input.request

else := input

pod := object if object.kind == "Pod"

else := object.spec.jobTemplate.spec.template if object.kind == "CronJob"

else := object.spec.template if object.kind in {"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job"}

containers contains c if some c in pod.spec.containers

containers contains c if some c in pod.spec.initContainers

contexts contains c.securityContext if some c in containers

contexts contains pod.spec.securityContext

effective(c, field) := c.securityContext[field] if c.securityContext[field] != null

else := pod.spec.securityContext[field]

deny contains sprintf("[resource-requests] container %s: no %s request", [c.name, name]) if {
	some c in containers
	some name in ["cpu", "memory"]
	not c.resources.requests[name]
	not c.resources.limits[name]
}

deny contains sprintf("[resource-limits] container %s: no memory limit", [c.name]) if {
	some c in containers
	not c.resources.limits.memory
}

deny contains sprintf("[read-only-root-filesystem] container %s", [c.name]) if {
	some c in containers
	not c.securityContext.readOnlyRootFilesystem
}

deny contains sprintf("[privileged] container %s", [c.name]) if {
	some c in containers
	c.securityContext.privileged
}

deny contains sprintf("[host-namespaces] %s", [name]) if {
	some name in ["hostNetwork", "hostPID", "hostIPC"]
	pod.spec[name]
}

deny contains sprintf("[run-as-non-root] container %s", [c.name]) if {
	some c in containers
	not effective(c, "runAsNonRoot")
}

deny contains "[run-as-non-root] the user is 0" if {
	some context in contexts
	context.runAsUser == 0
}

deny contains sprintf("[privilege-escalation] container %s", [c.name]) if {
	some c in containers
	not c.securityContext.allowPrivilegeEscalation == false
}

confined(c) if effective(c, "seccompProfile").type in {"RuntimeDefault", "Localhost"}

deny contains sprintf("[seccomp-profile] container %s", [c.name]) if {
	some c in containers
	not confined(c)
}

deny contains sprintf("[image-digest] container %s", [c.name]) if {
	some c in containers
	not contains(c.image, "@sha256:")
}

deny contains sprintf("[health-probe] container %s", [c.name]) if {
	some c in pod.spec.containers
	not c.readinessProbe
	not c.livenessProbe
	not pod.spec.restartPolicy == "Never"
	not pod.spec.restartPolicy == "OnFailure"
}

deny contains "[owner-label] no team label" if {
	pod
	not pod.metadata.labels.team
}

deny contains sprintf("[secret-in-env] container %s: %s", [c.name, variable.name]) if {
	some c in containers
	some variable in c.env
	regex.match(`(PASSWORD|SECRET|TOKEN|API_KEY)=[^$/]|://[^/:@]*:[^$/@]+@|PRIVATE KEY`, concat("=", [variable.name, variable.value]))
}

deny contains "[host-process]" if {
	some context in contexts
	context.windowsOptions.hostProcess
}

usual_capabilities := {"AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"}

deny contains sprintf("[capabilities] container %s: %s", [c.name, name]) if {
	some c in containers
	some name in c.securityContext.capabilities.add
	not name in usual_capabilities
}

deny contains sprintf("[host-path] volume %s", [volume.name]) if {
	some volume in pod.spec.volumes
	volume.hostPath
}

deny contains sprintf("[host-ports] container %s", [c.name]) if {
	some c in containers
	some port in c.ports
	port.hostPort > 0
}

deny contains sprintf("[host-probes] container %s", [c.name]) if {
	some c in containers
	some probe in ["livenessProbe", "readinessProbe", "startupProbe"]
	c[probe][_].host
}

deny contains "[apparmor]" if {
	some context in contexts
	context.appArmorProfile.type == "Unconfined"
}

deny contains sprintf("[selinux] %s", [name]) if {
	some context in contexts
	some name, value in context.seLinuxOptions
	name != "level"
	not value in {"container_t", "container_init_t", "container_kvm_t", "container_engine_t"}
}

deny contains "[proc-mount]" if {
	some context in contexts
	context.procMount == "Unmasked"
}

deny contains sprintf("[sysctls] %s", [sysctl.name]) if {
	some sysctl in pod.spec.securityContext.sysctls
	not sysctl.name in {"kernel.shm_rmid_forced", "net.ipv4.ip_local_port_range", "net.ipv4.tcp_syncookies", "net.ipv4.ping_group_range"}
}

review := {
	"apiVersion": "admission.k8s.io/v1",
	"kind": "AdmissionReview",
	"response": {"uid": input.request.uid, "allowed": count(deny) == 0, "status": {"message": concat("\n", deny)}},
}
