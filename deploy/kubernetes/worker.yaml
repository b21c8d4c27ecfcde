# No replicas here: autoscaling.yaml sets them.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: nonet
      app.kubernetes.io/component: worker
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: nonet
          args: [worker, --port=8082, --threads=2]
          ports:
            - { name: http, containerPort: 8082 }
          resources:
            requests: { cpu: "2", memory: 768Mi }
            limits: { cpu: "3", memory: 1280Mi }
