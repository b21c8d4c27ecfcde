# Scales on the records that still lack a result. Kafka's lag would not do: ingest keeps it to seconds of work.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: worker
spec:
  scaleTargetRef:
    name: worker
  minReplicaCount: 1
  maxReplicaCount: 16
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown:
          stabilizationWindowSeconds: 120
  triggers:
    - type: metrics-api
      authenticationRef:
        name: nonet-token
      metadata:
        url: http://results.nonet.svc:8080/api/v1/stats
        authMode: bearer
        valueLocation: backlog
        # Records for each worker. Lower it for ratings, which take far longer than solving.
        targetValue: "500000"
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: nonet-token
spec:
  secretTargetRef:
    - { parameter: token, name: nonet, key: token }
