# Nonet on a Kafka cluster that you provide; see docs/operations.md. It needs a Secret named "nonet" with the keys
# "token" and "client.properties", and KEDA for autoscaling.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: nonet

resources:
  - ingest.yaml
  - worker.yaml
  - results.yaml
  - autoscaling.yaml

images:
  # Set newName to where you pushed the image of the Dockerfile.
  - name: nonet
    newTag: 2.0.0

configMapGenerator:
  - name: nonet
    literals:
      - NONET_KAFKA=kafka:9092
      - NONET_WAIT_FOR_KAFKA=true
      - NONET_KAFKA_CONFIG=/etc/nonet/client.properties
      - NONET_HOST=0.0.0.0

patches:
  - path: every-pod.yaml
    target:
      group: apps
