# What the three services have in common. The patch's own kind and name are ignored.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
    spec:
      # A Service named "nonet" would otherwise set NONET_PORT=tcp://... in every pod.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: nonet
          image: nonet
          envFrom:
            - configMapRef:
                name: nonet
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          # /health fails while Kafka is away or the disk is full, which a restart does not cure. So only readiness
          # asks it, and liveness asks whether the process answers at all.
          readinessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
          startupProbe:
            httpGet: { path: /metrics, port: http }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /metrics, port: http }
            timeoutSeconds: 10
            failureThreshold: 6
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: kafka-client, mountPath: /etc/nonet, readOnly: true }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 2Gi }
        - name: kafka-client
          secret: { secretName: nonet }
