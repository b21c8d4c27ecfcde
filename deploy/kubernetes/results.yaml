# Exactly one, for a topic prefix: it owns the store.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: results
spec:
  serviceName: results
  replicas: 1
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: nonet
      app.kubernetes.io/component: results
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: nonet
          args: [results, --port=8080, --data=/data]
          env:
            - name: NONET_TOKEN
              valueFrom:
                secretKeyRef: { name: nonet, key: token }
          ports:
            - { name: http, containerPort: 8080 }
          resources:
            requests: { cpu: "1", memory: 1536Mi }
            limits: { cpu: "4", memory: 2Gi }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 50Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: results
spec:
  # The dashboard must stay within reach when it has trouble to report.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: nonet
    app.kubernetes.io/component: results
  ports:
    - { name: http, port: 8080, targetPort: http }
